//! The bottom row: the keys that work now, as many of them as fit.

use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Block;

use crate::i18n::Text;
use crate::tui::action::{Action, Control, Direction};
use crate::tui::app::App;
use crate::tui::keys::{self, Group, Scope};
use crate::tui::palette::Palette;
use crate::tui::screens::Context;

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
struct Entry {
    buttons: Vec<(Span<'static>, Action)>,
    rank: u8,
}

impl Entry {
    fn of(group: &Group, app: &App, density: Density, palette: &Palette) -> Option<Self> {
        let hint = group.hint?;
        let language = app.look.language;
        let bindings = group.bindings[..hint.shown].iter();
        let mut buttons = Vec::new();
        for &(action, keys) in bindings.filter(|&&(action, _)| app.has_effect(action)) {
            let mut label = keys::label(keys[0], language);
            // Side by side, two brackets look like one shape.
            if matches!(label.as_str(), "]" | ">") && !buttons.is_empty() {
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
    let mut density = Density::Usual;
    let (mut entries, has_essentials) = fitting(app, density, row, palette);
    if !has_essentials {
        density = Density::Close;
        (entries, _) = fitting(app, density, row, palette);
    }
    let mut x = row.x + MARGIN;
    for entry in entries {
        for (text, action) in entry.buttons {
            x = context.button(text, x, row, action);
        }
        x += density.gap();
    }
}

/// The entries that fit, and whether they include the help and all that ranks before it.
fn fitting(app: &App, density: Density, row: Rect, palette: &Palette) -> (Vec<Entry>, bool) {
    let scopes = app.scopes();
    let groups = keys::groups(&scopes[..1]);
    let entries = groups.filter_map(|group| Entry::of(group, app, density, palette));
    let mut entries: Vec<(usize, Entry)> = entries.enumerate().collect();
    entries.sort_by_key(|(_, entry)| entry.rank);

    let gap = usize::from(density.gap());
    let mut room = usize::from(row.width.saturating_sub(MARGIN)) + gap;
    let mut has_essentials = true;
    entries.retain(|(_, entry)| {
        let Some(rest) = room.checked_sub(entry.width() + gap) else {
            has_essentials &= entry.rank > keys::HELP_RANK;
            return false;
        };
        room = rest;
        true
    });
    entries.sort_by_key(|&(place, _)| place);
    let entries = entries.into_iter().map(|(_, entry)| entry).collect();
    (entries, has_essentials)
}
