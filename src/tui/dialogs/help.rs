//! Every key of the present screen.

use ratatui::layout::{Rect, Size};

use super::open_box;
use crate::i18n::Text;
use crate::tui::action::Screen;
use crate::tui::input::Direction;
use crate::tui::keys::{self, Group};
use crate::tui::paint::{Canvas, Carve, cells};

/// How many lines the smallest window shows.
const LEAST_LINES: usize = 12;

pub fn scrolled(scroll: usize, direction: Direction, screen: Screen) -> usize {
    match direction {
        Direction::Back => scroll.saturating_sub(1),
        Direction::On => (scroll + 1).min(keys::groups(screen).count().saturating_sub(LEAST_LINES)),
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, screen: Screen, scroll: usize) {
    let (palette, language) = (canvas.palette, canvas.language());
    let keys_shown = if area.width >= 76 { usize::MAX } else { 1 };
    let line = |group: &Group| {
        let actions = group.bindings.iter().map(|(_, keys)| {
            keys.iter()
                .take(keys_shown)
                .map(|key| key.label(language))
                .collect::<Vec<_>>()
                .join(" ")
        });
        (
            actions.collect::<Vec<_>>().join(" / "),
            language.text(group.help),
        )
    };
    let lines: Vec<_> = keys::groups(screen).map(line).collect();
    let keys_width = lines
        .iter()
        .map(|(keys, _)| canvas.width(keys) + 2)
        .max()
        .unwrap_or(0);
    let help_width = lines
        .iter()
        .map(|(_, help)| canvas.width(help))
        .max()
        .unwrap_or(0);
    let room = open_box(
        canvas,
        area,
        Text::HelpTitle,
        Size::new(keys_width + help_width, cells(lines.len())),
    );

    let hidden = lines.len().saturating_sub(room.height.into());
    for (mut row, (keys, help)) in room.rows().zip(&lines[scroll.min(hidden)..]) {
        canvas.left(row.take_left(keys_width), keys, palette.accent);
        canvas.left(row, help, palette.text);
    }
    if scroll < hidden {
        canvas.right(
            Rect {
                y: room.bottom(),
                ..room
            },
            " ▼ ",
            palette.accent,
        );
    }
}
