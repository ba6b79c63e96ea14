//! The top row: tabs, and which deal this is.

use ratatui::layout::Rect;

use crate::i18n::Text;
use crate::tui::action::{Action, Screen};
use crate::tui::input::Direction;
use crate::tui::paint::{Canvas, Carve};

/// One part of the status. Parts are given in the order shown.
pub struct Status {
    pub text: String,
    /// A narrow row drops the parts with the highest numbers first.
    pub rank: u8,
    pub action: Action,
}

fn title(screen: Screen) -> Text {
    match screen {
        Screen::Table => Text::TabTable,
        Screen::Race => Text::TabRace,
        Screen::Fairness => Text::TabFairness,
        Screen::Memory => Text::TabMemory,
        Screen::Boards => Text::TabBoards,
    }
}

pub fn draw(canvas: &mut Canvas, mut row: Rect, current: Screen, mut status: Vec<Status>) {
    const SEPARATOR: &str = " · ";
    let palette = canvas.palette;
    canvas.fill(row, palette.rail);
    let has_all_tabs = current != Screen::Boards && row.width >= 80;
    for &screen in if has_all_tabs {
        Screen::TABS
    } else {
        std::slice::from_ref(&current)
    } {
        let text = format!(" {} ", canvas.language().text(title(screen)));
        let tab = row.take_left(canvas.width(&text));
        canvas.left(
            tab,
            &text,
            if screen == current {
                palette.selected
            } else {
                palette.rail
            },
        );
        if current != Screen::Boards {
            canvas.on_click(
                tab,
                if has_all_tabs {
                    Action::Show(screen)
                } else {
                    Action::Tab(Direction::On)
                },
            );
        }
    }

    let row = row.padded(1);
    let width = |status: &[Status]| {
        canvas.width(
            &status
                .iter()
                .map(|part| part.text.as_str())
                .collect::<Vec<_>>()
                .join(SEPARATOR),
        )
    };
    while width(&status) > row.width
        && let Some(least) = (0..status.len()).max_by_key(|&part| status[part].rank)
    {
        status.remove(least);
    }
    let mut x = row.right() - width(&status);
    for (index, part) in status.iter().enumerate() {
        if index > 0 {
            x = canvas.text(x, row.y, SEPARATOR, palette.rail);
        }
        let end = canvas.text(x, row.y, &part.text, palette.text);
        canvas.on_click(Rect::new(x, row.y, end - x, 1), part.action);
        x = end;
    }
}
