//! Every key of the present screen.

use itertools::Itertools;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use terminput::KeyEvent;

use super::window;
use crate::i18n::Language;
use crate::text::Text;
use crate::tui::action::{Action, Direction};
use crate::tui::context::Context;
use crate::tui::keys::{self, Scope};
use crate::tui::widgets::geometry::{last_row, row, widest};
use crate::tui::widgets::sentence::Sentence;

/// A narrower window lists only each action's usual key.
const ALL_KEYS_WIDTH: u16 = 76;
const COLUMN_GAP: u16 = 2;

pub struct Help {
    /// The keys of each action in a group, and what the group does.
    entries: Vec<(Vec<Vec<KeyEvent>>, Text)>,
    /// The first entry in sight.
    first: usize,
}

/// The help in words, fitted to a screen.
struct HelpPage {
    entries: Vec<HelpEntry>,
    keys_width: u16,
    /// The room inside its window.
    size: Size,
}

struct HelpEntry {
    keys: String,
    help: &'static str,
    rows: u16,
}

impl Help {
    /// Lists only the actions that `is_offered` allows, and the keys that lead to them.
    pub fn new(scopes: &[Scope], is_offered: impl Fn(Action) -> bool) -> Self {
        let mut entries = Vec::new();
        for group in keys::groups(scopes) {
            let mut actions = Vec::new();
            for &(action, keys) in group.bindings {
                let mut keys = keys.to_vec();
                keys.retain(|&key| keys::first_action(scopes, key) == Some(action));
                if is_offered(action) && !keys.is_empty() {
                    actions.push(keys);
                }
            }
            if let Some(help) = group.help.filter(|_| !actions.is_empty()) {
                entries.push((actions, help));
            }
        }
        Self { entries, first: 0 }
    }

    pub fn can_scroll(&self, direction: Direction, room: Size, language: Language) -> bool {
        let last_start = self.page(room, language).last_start();
        match direction {
            Direction::Back => self.first.min(last_start) > 0,
            Direction::Forward => self.first < last_start,
        }
    }

    pub fn scroll(&mut self, direction: Direction, room: Size, language: Language) {
        let last_start = self.page(room, language).last_start();
        self.first = match direction {
            Direction::Back => self.first.min(last_start).saturating_sub(1),
            Direction::Forward => last_start.min(self.first + 1),
        };
    }

    fn page(&self, room: Size, language: Language) -> HelpPage {
        let keys_shown = if room.width >= ALL_KEYS_WIDTH {
            usize::MAX
        } else {
            1
        };
        let labels = |keys: &Vec<KeyEvent>| {
            let shown = keys.iter().take(keys_shown);
            shown.map(|&key| keys::label(key, language)).join(" ")
        };
        let mut entries = Vec::new();
        for (actions, help) in &self.entries {
            entries.push(HelpEntry {
                keys: actions.iter().map(labels).join(" / "),
                help: language.text(*help),
                rows: 1,
            });
        }
        let keys_width = widest(entries.iter().map(|entry| &entry.keys)) + COLUMN_GAP;
        let wanted = keys_width + widest(entries.iter().map(|entry| entry.help));
        let inner_width = wanted.min(room.width.saturating_sub(window::FRAME.width));
        for entry in &mut entries {
            let help = Sentence::of(entry.help, Style::new());
            entry.rows = help.rows(inner_width.saturating_sub(keys_width));
        }
        let rows: u16 = entries.iter().map(|entry| entry.rows).sum();
        let inner_height = rows.min(room.height.saturating_sub(window::FRAME.height));
        HelpPage {
            entries,
            keys_width,
            size: Size::new(inner_width, inner_height),
        }
    }

    pub fn render(&self, context: &mut Context, area: Rect) {
        let palette = context.palette;
        let page = self.page(area.as_size(), context.language());
        let room = window::open(context, area, Text::HelpTitle, page.size);
        let mut top = 0;
        for entry in &page.entries[self.first.min(page.last_start())..] {
            if top + entry.rows > room.height {
                let more = Span::styled(" ▼ ", palette.accent).into_right_aligned_line();
                context.draw(more, last_row(room).offset(Offset::new(0, 1)));
                break;
            }
            context.draw(Span::styled(&entry.keys, palette.accent), row(room, top));
            let x = room.x + page.keys_width;
            let beside = Rect::new(x, room.y + top, room.width, entry.rows).intersection(room);
            context.draw(Sentence::of(entry.help, palette.text), beside);
            top += entry.rows;
        }
    }
}

impl HelpPage {
    /// The first entry from which all the rest is in sight.
    fn last_start(&self) -> usize {
        let rows = |entries: &[HelpEntry]| entries.iter().map(|entry| entry.rows).sum::<u16>();
        let fits = |&first: &usize| rows(&self.entries[first..]) <= self.size.height;
        (0..self.entries.len()).find(fits).unwrap_or(0)
    }
}
