//! The bottom row: the screen's keys, as many of them as fit.
//!
//! A key keeps its place while the screen plays. It fades when it has nowhere to go, and a word that
//! changes has the room of its longest form.

use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Block;

use crate::text::{Text, pad, width};
use crate::tui::action::Action;
use crate::tui::app::App;
use crate::tui::context::Context;
use crate::tui::keys::{self, KeyGroup, Scope};
use crate::tui::lecture::Slide;
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::widest;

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
    fn of(group: &KeyGroup, app: &App, palette: &Palette) -> Option<Self> {
        let hint = group.hint?;
        let language = app.display.language;
        let bindings = group.bindings[..hint.shown].iter();
        let mut buttons = Vec::new();
        for &(action, keys) in bindings.filter(|&&(action, _)| app.offers(action)) {
            let mut label = keys::label(keys[0], language);
            // Side by side, two brackets look like one box, and two letters like a word.
            if matches!(label.as_str(), "]" | "N") && !buttons.is_empty() {
                label.insert(0, ' ');
            }
            let style = match app.has_effect(action) {
                true => palette.accent,
                false => palette.idle,
            };
            buttons.push((Span::styled(label, style), action));
        }
        let (_, last_action) = *buttons.last()?;
        let style = match buttons.iter().any(|&(_, action)| app.has_effect(action)) {
            true => palette.rail,
            false => palette.idle,
        };
        let (word, forms) = word(hint.label, app);
        let room = widest(forms.iter().chain([&word]).map(|&form| language.text(form)));
        let word = pad(language.text(word), room.into());
        buttons.push((Span::styled(format!(" {word}"), style), last_action));
        Some(Self {
            buttons,
            rank: hint.rank,
        })
    }

    fn width(&self) -> usize {
        self.buttons.iter().map(|(text, _)| text.width()).sum()
    }
}

/// What a key does now, and all that it may be called if that is not always the same.
fn word(usual: Text, app: &App) -> (Text, &'static [Text]) {
    use Text::{HintDeal, HintHideSeats, HintNext, HintPause, HintRun, HintShowSeats};
    const PLAYING: &[Text] = &[HintDeal, HintRun, HintPause, HintNext];
    const SEATS: &[Text] = &[HintHideSeats, HintShowSeats];
    match usual {
        HintDeal if app.playback().is_playing() => (HintPause, PLAYING),
        HintDeal if app.is_at_end() => (HintNext, PLAYING),
        HintDeal if app.screen_scope() != Scope::Table => (HintRun, PLAYING),
        HintDeal => (HintDeal, PLAYING),
        HintHideSeats if app.hides_seats() => (HintShowSeats, SEATS),
        HintHideSeats => (HintHideSeats, SEATS),
        _ => (usual, &[]),
    }
}

pub fn render(context: &mut Context, row: Rect, app: &App) {
    let palette = context.palette;
    context.draw(Block::new().style(palette.rail), row);
    let mut selection = Shortlist::of(app, Density::Usual, row, palette);
    if !selection.has_help {
        selection = Shortlist::of(app, Density::Close, row, palette);
    }
    let mut x = row.x + MARGIN;
    for entry in selection.entries {
        for (text, action) in entry.buttons {
            x = context.button(text, x, row, action);
        }
        x += selection.density.gap();
    }
    if let Some(slide) = app.slide {
        render_place(context, Rect { x, ..row }.intersection(row), slide);
    }
}

/// Where the lecture stands, at the right end. The chapter's title is left out if it does not fit.
fn render_place(context: &mut Context, area: Rect, slide: Slide) {
    let title = context.language().text(slide.chapter().title);
    let chapter = slide.chapter_number();
    let (place, count) = slide.place_in_chapter();
    let forms = [
        format!("{chapter}. {title} · {place}/{count} "),
        format!("{place}/{count} "),
    ];
    if let Some(form) = forms
        .into_iter()
        .find(|form| width(form) <= area.width.into())
    {
        context.draw(Span::raw(form).into_right_aligned_line(), area);
    }
}

/// The entries that fit, in the order of the table of keys.
struct Shortlist {
    entries: Vec<FooterEntry>,
    density: Density,
    /// Whether the help found room, and all that ranks before it.
    has_help: bool,
}

impl Shortlist {
    fn of(app: &App, density: Density, row: Rect, palette: &Palette) -> Self {
        let groups = keys::groups(&app.scopes()[..1]);
        let entries = groups
            .into_iter()
            .filter_map(|group| FooterEntry::of(group, app, palette));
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
