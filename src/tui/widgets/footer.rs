//! The bottom row: as many of the screen's keys as fit.

use ratatui::layout::Rect;

use crate::i18n::Text;
use crate::tui::action::{Action, Screen};
use crate::tui::keys;
use crate::tui::paint::Canvas;

const GAP: u16 = 2;

pub struct Hint {
    pub keys: Vec<(String, Action)>,
    pub label: Text,
    /// A narrow row drops the hints with the highest numbers first.
    pub rank: u8,
}

/// `play` is what Space would do now.
pub fn hints(canvas: &Canvas, screen: Screen, play: Text) -> Vec<Hint> {
    let hint = |group: &keys::Group| {
        let keys::Hint { label, rank, shown } = group.footer?;
        let keys = group.bindings[..shown]
            .iter()
            .map(|(action, keys)| (keys[0].label(canvas.language()), *action));
        Some(Hint {
            keys: keys.collect(),
            label: if label == Text::HintDeal { play } else { label },
            rank,
        })
    };
    keys::groups(screen).filter_map(hint).collect()
}

pub fn draw(canvas: &mut Canvas, row: Rect, mut hints: Vec<Hint>) {
    let (palette, language) = (canvas.palette, canvas.language());
    canvas.fill(row, palette.rail);
    let width = |hint: &Hint| {
        let keys: u16 = hint.keys.iter().map(|(key, _)| canvas.width(key)).sum();
        keys + 1 + canvas.width(language.text(hint.label)) + GAP
    };
    while hints.iter().map(width).sum::<u16>() > row.width + 1
        && let Some(least) = (0..hints.len()).max_by_key(|&hint| hints[hint].rank)
    {
        hints.remove(least);
    }
    let mut x = row.x + 1;
    for hint in hints {
        let label = format!(" {}", language.text(hint.label));
        let last_action = hint
            .keys
            .last()
            .map_or(Action::Nothing, |&(_, action)| action);
        let keys = hint
            .keys
            .into_iter()
            .map(|(key, action)| (key, action, palette.accent));
        for (text, action, style) in keys.chain([(label, last_action, palette.rail)]) {
            let end = canvas.text(x, row.y, &text, style);
            canvas.on_click(Rect::new(x, row.y, end - x, 1), action);
            x = end;
        }
        x += GAP;
    }
}
