//! The usual key of each action on the present screen: the basic ones, and then the rest in groups.

use itertools::Itertools;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::text::{self, Line, Span};
use ratatui::widgets::Paragraph;
use terminput::KeyEvent;

use super::window;
use crate::render::DisplayOptions;
use crate::text::{Text, pad};
use crate::tui::action::{Action, Direction};
use crate::tui::context::Context;
use crate::tui::keys::{self, SECTIONS, Scope};
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::{cells, last_row, widest};

const KEYS_GAP: usize = 2;
const COLUMN_GAP: usize = 2;
/// The rest of a longer run of keys, such as the players' digits, goes without saying.
const MOST_KEYS: usize = 3;

pub struct Help {
    entries: Vec<HelpEntry>,
    /// The first row in sight.
    first: usize,
}

struct HelpEntry {
    section: Text,
    /// The usual key of each of its actions.
    keys: Vec<KeyEvent>,
    text: Text,
}

impl Help {
    /// Lists only the actions that `is_offered` allows, and the keys that lead to them.
    pub fn new(scopes: &[Scope], is_offered: impl Fn(Action) -> bool) -> Self {
        let mut entries = Vec::new();
        for group in keys::groups(scopes) {
            let offered = group
                .bindings
                .iter()
                .filter(|(action, _)| is_offered(*action));
            let keys =
                Vec::from_iter(offered.filter_map(|binding| keys::usual_key(scopes, binding)));
            if let Some((section, text)) = group.help.filter(|_| !keys.is_empty()) {
                entries.push(HelpEntry {
                    section,
                    keys,
                    text,
                });
            }
        }
        entries.sort_by_key(|entry| SECTIONS.iter().position(|&title| title == entry.section));
        Self { entries, first: 0 }
    }

    pub fn can_scroll(&self, direction: Direction, room: Size, display: DisplayOptions) -> bool {
        let last_start = self.last_start(room, display);
        match direction {
            Direction::Back => self.first.min(last_start) > 0,
            Direction::Forward => self.first < last_start,
        }
    }

    pub fn scroll(&mut self, direction: Direction, room: Size, display: DisplayOptions) {
        let last_start = self.last_start(room, display);
        self.first = match direction {
            Direction::Back => self.first.min(last_start).saturating_sub(1),
            Direction::Forward => last_start.min(self.first + 1),
        };
    }

    /// The first row from which all the rest is in sight.
    fn last_start(&self, room: Size, display: DisplayOptions) -> usize {
        let rows_in_sight = room.height.saturating_sub(window::FRAME.height);
        let page = self.page(room, display);
        page.height().saturating_sub(rows_in_sight.into())
    }

    /// In two columns of about the same height, where they fit.
    fn page(&self, room: Size, display: DisplayOptions) -> text::Text<'static> {
        let palette = &Palette::of(display);
        let by_section = self
            .entries
            .chunk_by(|one, next| one.section == next.section);
        let sections: Vec<&[HelpEntry]> = by_section.collect();
        let split_at = |count: usize| {
            let (left, right) = sections.split_at(count);
            beside(column(left, palette), column(right, palette))
        };
        let inner_width = room.width.saturating_sub(window::FRAME.width);
        (1..sections.len())
            .map(split_at)
            .filter(|page| page.width() <= inner_width.into())
            .min_by_key(text::Text::height)
            .unwrap_or_else(|| column(&sections, palette))
    }

    pub fn render(&self, context: &mut Context, area: Rect) {
        let palette = context.palette;
        let page = self.page(area.as_size(), palette.display);
        let size = Size::new(cells(page.width()), cells(page.height()));
        let room = window::open(context, area, Text::HelpTitle, size);
        let last_start = size.height - room.height;
        let first = cells(self.first).min(last_start);
        if first < last_start {
            let more = Span::styled(" ▼ ", palette.accent).into_right_aligned_line();
            context.draw(more, last_row(room).offset(Offset::new(0, 1)));
        }
        context.draw(Paragraph::new(page).scroll((first, 0)), room);
    }
}

/// Each section under its title, with a blank row between two.
fn column(sections: &[&[HelpEntry]], palette: &Palette) -> text::Text<'static> {
    let language = palette.language();
    let labels = |entry: &HelpEntry| {
        let mut labels = entry.keys.iter().map(|&key| keys::label(key, language));
        let more = if labels.len() > MOST_KEYS { "…" } else { "" };
        labels.by_ref().take(MOST_KEYS).join(" ") + more
    };
    let keys_width = usize::from(widest(sections.iter().copied().flatten().map(labels))) + KEYS_GAP;
    let mut rows = Vec::new();
    for &entries in sections {
        if !rows.is_empty() {
            rows.push(Line::default());
        }
        let title = palette.span(entries[0].section, palette.strong);
        rows.push(Line::from(title));
        for entry in entries {
            let keys = Span::styled(pad(&labels(entry), keys_width), palette.accent);
            rows.push(keys + Span::raw(language.text(entry.text)));
        }
    }
    rows.into()
}

fn beside<'a>(mut left: text::Text<'a>, right: text::Text<'a>) -> text::Text<'a> {
    let indent = left.width() + COLUMN_GAP;
    let height = left.height().max(right.height());
    left.lines.resize(height, Line::default());
    for (row, rest) in left.iter_mut().zip(right) {
        row.push_span(" ".repeat(indent - row.width()));
        row.extend(rest);
    }
    left
}
