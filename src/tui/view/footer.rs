//! The bottom row: as many of the keys that count now as fit.

use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Block;

use crate::i18n::Text;
use crate::tui::action::Action;
use crate::tui::app::App;
use crate::tui::keys::{self, Group, Scope};
use crate::tui::palette::Palette;
use crate::tui::screens::Context;

const GAP: u16 = 2;

/// A group's keys and its word, each with what a click on it does.
struct Entry {
    buttons: Vec<(Span<'static>, Action)>,
    rank: u8,
}

impl Entry {
    fn of(group: &Group, app: &App, palette: &Palette) -> Option<Self> {
        let hint = group.hint?;
        let language = app.look.language;
        let mut buttons = Vec::new();
        for &(action, keys) in &group.bindings[..hint.shown] {
            let mut label = keys::label(keys[0], language);
            // Side by side, two brackets look like one box.
            if label == "[" {
                label.push(' ');
            }
            buttons.push((Span::styled(label, palette.accent), action));
        }
        let word = match hint.label {
            Text::HintDeal if app.playback().is_playing() => Text::HintPause,
            Text::HintDeal if app.scope() != Scope::Table => Text::HintRun,
            word => word,
        };
        let (_, last_action) = *buttons.last()?;
        buttons.push((Span::raw(format!(" {}", language.text(word))), last_action));
        Some(Self {
            buttons,
            rank: hint.rank,
        })
    }

    fn width(&self) -> usize {
        self.buttons
            .iter()
            .map(|(text, _)| text.width())
            .sum::<usize>()
            + usize::from(GAP)
    }
}

pub fn render(context: &mut Context, row: Rect, app: &App) {
    let palette = context.palette;
    context.draw(Block::new().style(palette.rail), row);
    let groups = keys::groups(app.scope());
    let mut entries: Vec<Entry> = groups
        .filter_map(|group| Entry::of(group, app, palette))
        .collect();
    while entries.iter().map(Entry::width).sum::<usize>() > usize::from(row.width) + 1
        && let Some(least) = (0..entries.len()).max_by_key(|&index| entries[index].rank)
    {
        entries.remove(least);
    }
    let mut x = row.x + 1;
    for entry in entries {
        for (text, action) in entry.buttons {
            x = context.button(text, x, row, action);
        }
        x += GAP;
    }
}
