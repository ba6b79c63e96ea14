//! Every key of the present screen.

use crossterm::event::KeyEvent;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::window;
use crate::i18n::{Text, width};
use crate::tui::action::{Action, Direction, Edit};
use crate::tui::keys::{self, Scope};
use crate::tui::screens::Context;
use crate::tui::widgets::geometry::{cells, last_row};

/// How many lines the smallest window shows.
const LEAST_LINES: usize = 12;
/// A narrower window lists only each action's usual key.
const ALL_KEYS_WIDTH: u16 = 76;
const COLUMN_GAP: u16 = 2;

pub struct Help {
    /// The keys of each action in a group, and what the group does.
    lines: Vec<(Vec<&'static [KeyEvent]>, Text)>,
    scroll: usize,
}

impl Help {
    /// Lists only the actions that `is_offered` allows.
    pub fn new(scope: Scope, is_offered: impl Fn(Action) -> bool) -> Self {
        let mut lines = Vec::new();
        for group in keys::groups(scope) {
            let offered = group
                .bindings
                .iter()
                .filter(|&&(action, _)| is_offered(action));
            let keys: Vec<_> = offered.map(|&(_, keys)| keys).collect();
            if let Some(help) = group.help.filter(|_| !keys.is_empty()) {
                lines.push((keys, help));
            }
        }
        Self { lines, scroll: 0 }
    }

    pub fn edit(&mut self, edit: Edit) {
        self.scroll = match edit {
            Edit::Move(Direction::Back) => self.scroll.saturating_sub(1),
            _ => (self.scroll + 1).min(self.lines.len().saturating_sub(LEAST_LINES)),
        };
    }

    pub fn render(&self, context: &mut Context, area: Rect) {
        let palette = context.palette;
        let language = context.language();
        let keys_shown = if area.width >= ALL_KEYS_WIDTH {
            usize::MAX
        } else {
            1
        };
        let labels = |keys: &&[KeyEvent]| {
            let shown = keys.iter().take(keys_shown);
            shown
                .map(|&key| keys::label(key, language))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let mut rows = Vec::new();
        let mut widths = [0, 0];
        for (actions, help) in &self.lines {
            let keys = actions.iter().map(labels).collect::<Vec<_>>().join(" / ");
            let help = language.text(*help);
            widths[0] = cells(width(&keys)).max(widths[0]);
            widths[1] = cells(width(help)).max(widths[1]);
            rows.push(Row::new([
                Span::styled(keys, palette.accent),
                Span::styled(help, palette.text),
            ]));
        }
        let size = Size::new(widths[0] + COLUMN_GAP + widths[1], cells(rows.len()));
        let room = window::open(context, area, Text::HelpTitle, size);
        widths[1] = room.width.saturating_sub(widths[0] + COLUMN_GAP);

        let hidden = rows.len().saturating_sub(room.height.into());
        let table = Table::new(rows.into_iter().skip(self.scroll.min(hidden)), widths);
        context.draw(table.column_spacing(COLUMN_GAP), room);
        if self.scroll < hidden {
            let more = Line::from(Span::styled(" ▼ ", palette.accent)).right_aligned();
            context.draw(more, last_row(room).offset(Offset::new(0, 1)));
        }
    }
}
