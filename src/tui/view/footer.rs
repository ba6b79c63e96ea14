//! The bottom row: the screen's keys, as many of them as fit.
//!
//! A key keeps its place while the screen plays. It fades when it has nowhere to go, and a word that
//! changes has the room of its longest form.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Block;

use crate::i18n::Language;
use crate::text::{Text, pad, width};
use crate::tui::action::Action;
use crate::tui::app::App;
use crate::tui::context::Context;
use crate::tui::keys::{self, KeyGroup, Scope};
use crate::tui::lecture::Slide;
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::{cells, widest};

const MARGIN: u16 = 1;
/// The columns between two entries.
const USUAL_GAP: usize = 2;
/// For a window too narrow for the help and the keys that are always shown.
const CLOSE_GAP: usize = 1;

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
        let (word, forms) = hint_word(hint.label, app);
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
pub fn hint_word(usual: Text, app: &App) -> (Text, &'static [Text]) {
    use Text::{HintDeal, HintHideSeats, HintNext, HintPause, HintRun, HintShowSeats};
    const PLAYING: &[Text] = &[HintDeal, HintRun, HintPause, HintNext];
    const SEATS: &[Text] = &[HintHideSeats, HintShowSeats];
    match usual {
        HintDeal if app.playback().is_playing() => (HintPause, PLAYING),
        HintDeal if app.is_at_end() && app.screen_scope() != Scope::FileFairness => {
            (HintNext, PLAYING)
        }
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
    let groups = keys::groups(&app.scopes()[..1]);
    let entry_of = |group| FooterEntry::of(group, app, palette);
    let entries: Vec<FooterEntry> = groups.into_iter().filter_map(entry_of).collect();

    let room = usize::from(row.width.saturating_sub(MARGIN));
    let up_to_help = entries.iter().filter(|entry| entry.rank <= keys::HELP_RANK);
    let needed: usize = up_to_help.map(|entry| entry.width() + USUAL_GAP).sum();
    let has_room = needed <= room + USUAL_GAP;
    let gap = if has_room { USUAL_GAP } else { CLOSE_GAP };

    let mut x = row.x + MARGIN;
    for entry in fitting(&entries, room, gap) {
        for (text, action) in &entry.buttons {
            x = context.button(text.clone(), x, row, *action);
        }
        x += cells(gap);
    }
    if let Some(slide) = app.slide {
        render_place(context, Rect { x, ..row }.intersection(row), slide);
    }
}

/// Its chapter, and its place there.
pub fn place_in_lecture(slide: Slide, language: Language) -> String {
    let title = language.text(slide.chapter().title);
    let (place, count) = slide.place_in_chapter();
    format!("{}. {title} · {place}/{count} ", slide.chapter_number())
}

/// Where the lecture stands, at the right end. The chapter's title is left out if it does not fit.
fn render_place(context: &mut Context, area: Rect, slide: Slide) {
    let (place, count) = slide.place_in_chapter();
    let forms = [
        place_in_lecture(slide, context.language()),
        format!("{place}/{count} "),
    ];
    let fits = |form: &String| width(form) <= area.width.into();
    let form = forms.into_iter().find(fits).unwrap_or_default();
    context.draw(Span::raw(form).into_right_aligned_line(), area);
}

/// The entries that fit, in the order of the table of keys.
fn fitting(entries: &[FooterEntry], room: usize, gap: usize) -> Vec<&FooterEntry> {
    // The last one needs no gap.
    let mut room = room + gap;
    let mut kept = Vec::new();
    for place in (0..entries.len()).sorted_by_key(|&place| entries[place].rank) {
        if let Some(rest) = room.checked_sub(entries[place].width() + gap) {
            room = rest;
            kept.push(place);
        }
    }
    kept.sort_unstable();
    kept.into_iter().map(|place| &entries[place]).collect()
}
