//! The bottom row: the keys that work now, as many of them as fit.

use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Block;

use crate::text::Text;
use crate::tui::action::{Action, Control, Direction};
use crate::tui::app::App;
use crate::tui::context::Context;
use crate::tui::keys::{self, KeyGroup, Scope};
use crate::tui::palette::Palette;

const MARGIN: u16 = 1;

/// How much room the footer spends on each key.
#[derive(Clone, Copy, PartialEq)]
enum Density {
    Usual,
    /// For a window too narrow for the keys that are always shown.
    Close,
}

impl Density {
    fn gap(self) -> u16 {
        match self {
            Self::Usual => 2,
            Self::Close => 1,
        }
    }
}

/// A group's keys and its word, each with what a click on it does.
struct FooterEntry {
    buttons: Vec<(Span<'static>, Action)>,
    rank: u8,
}

impl FooterEntry {
    fn of(group: &KeyGroup, app: &App, density: Density, palette: &Palette) -> Option<Self> {
        let hint = group.hint?;
        let language = app.display.language;
        let bindings = group.bindings[..hint.shown].iter();
        let mut buttons = Vec::new();
        for &(action, keys) in bindings.filter(|&&(action, _)| app.has_effect(action)) {
            let mut label = keys::label(keys[0], language);
            // Side by side, two brackets look like one box, and two letters like a word.
            if matches!(label.as_str(), "]" | "N") && !buttons.is_empty() {
                label.insert(0, ' ');
            }
            buttons.push((Span::styled(label, palette.accent), action));
        }
        let (_, last_action) = *buttons.last()?;
        let word = language.text(word(hint.label, last_action, app, density));
        buttons.push((Span::raw(format!(" {word}")), last_action));
        Some(Self {
            buttons,
            rank: hint.rank,
        })
    }

    fn width(&self) -> usize {
        self.buttons.iter().map(|(text, _)| text.width()).sum()
    }
}

/// What a key does now, where that is not always the same.
fn word(usual: Text, action: Action, app: &App, density: Density) -> Text {
    let steps_back = action == Action::Control(Control::Step(Direction::Back));
    match usual {
        Text::HintDeal if app.playback().is_playing() => Text::HintPause,
        Text::HintDeal if app.is_at_end() && density == Density::Close => Text::HintNext,
        Text::HintDeal if app.is_at_end() => Text::HintNextDeal,
        Text::HintDeal if app.screen_scope() != Scope::Table => Text::HintRun,
        Text::HintStep if steps_back && density == Density::Usual => Text::HintStepBack,
        Text::HintShowCode if app.is_code_in_sight() => Text::HintHideCode,
        _ => usual,
    }
}

pub fn render(context: &mut Context, row: Rect, app: &App) {
    let palette = context.palette;
    context.draw(Block::new().style(palette.rail), row);
    let mut selection = Selection::of(app, Density::Usual, row, palette);
    if !selection.has_help {
        selection = Selection::of(app, Density::Close, row, palette);
    }
    let mut x = row.x + MARGIN;
    for entry in selection.entries {
        for (text, action) in entry.buttons {
            x = context.button(text, x, row, action);
        }
        x += selection.density.gap();
    }
}

/// The entries that fit, in the order of the table of keys.
struct Selection {
    entries: Vec<FooterEntry>,
    density: Density,
    /// Whether the help found room, and all that ranks before it.
    has_help: bool,
}

impl Selection {
    fn of(app: &App, density: Density, row: Rect, palette: &Palette) -> Self {
        let groups = keys::groups(&app.scopes()[..1]);
        let entries = groups
            .into_iter()
            .filter_map(|group| FooterEntry::of(group, app, density, palette));
        let mut by_rank: Vec<(usize, FooterEntry)> = entries.enumerate().collect();
        by_rank.sort_by_key(|(_, entry)| entry.rank);

        let gap = usize::from(density.gap());
        let mut room = usize::from(row.width.saturating_sub(MARGIN)) + gap;
        let mut has_help = true;
        let mut kept = Vec::new();
        for (place, entry) in by_rank {
            if let Some(rest) = room.checked_sub(entry.width() + gap) {
                room = rest;
                kept.push((place, entry));
            } else if entry.rank <= keys::HELP_RANK {
                has_help = false;
            }
        }
        kept.sort_by_key(|&(place, _)| place);
        Self {
            entries: kept.into_iter().map(|(_, entry)| entry).collect(),
            density,
            has_help,
        }
    }
}
