//! A few fields to type into.

use std::ops::RangeInclusive;

use ratatui::layout::{Position, Rect, Size};
use unicode_segmentation::UnicodeSegmentation;

use super::open_box;
use crate::i18n::{Language, Text, printable, say};
use crate::tui::action::{Action, Topic};
use crate::tui::input::{Direction, Key, half_width};
use crate::tui::paint::{Canvas, Carve, Prose, cells};

const WIDTH: u16 = 56;

pub struct Field {
    label: Text,
    pub typed: String,
    /// What stands if nothing is typed.
    default: String,
}

impl Field {
    pub fn new(label: Text, default: impl ToString) -> Self {
        Self {
            label,
            typed: String::new(),
            default: default.to_string(),
        }
    }

    pub fn value(&self) -> &str {
        if self.typed.is_empty() {
            &self.default
        } else {
            &self.typed
        }
    }

    /// Takes full-width digits too, and hex after `0x`.
    pub fn number(&self, allowed: RangeInclusive<u64>, language: Language) -> Result<u64, String> {
        let text: String = self.value().trim().chars().map(half_width).collect();
        let number = match text.to_ascii_lowercase().strip_prefix("0x") {
            Some(hex) => u64::from_str_radix(hex, 16),
            None => text.parse(),
        };
        number
            .ok()
            .filter(|number| allowed.contains(number))
            .ok_or_else(|| {
                let text: String = printable(&text).chars().take(24).collect();
                say!(
                    language,
                    NeedsNumber,
                    text = text,
                    low = allowed.start(),
                    high = allowed.end()
                )
            })
    }
}

pub struct Form {
    pub topic: Topic,
    title: Text,
    pub fields: Vec<Field>,
    pub focus: usize,
    /// Why the last Enter was refused. What was typed stays.
    pub error: Option<String>,
}

impl Form {
    pub fn new(topic: Topic, title: Text, fields: Vec<Field>) -> Self {
        Self {
            topic,
            title,
            fields,
            focus: 0,
            error: None,
        }
    }

    pub fn move_focus(&mut self, direction: Direction) {
        self.focus = direction.turn(self.focus, self.fields.len());
    }

    pub fn edit(&mut self, key: Key) {
        let typed = &mut self.fields[self.focus].typed;
        match key {
            Key::Char(c) => typed.push(c),
            Key::Backspace => typed.truncate(
                typed
                    .grapheme_indices(true)
                    .next_back()
                    .map_or(0, |(at, _)| at),
            ),
            Key::Ctrl('u' | 'w') => typed.clear(),
            Key::Tab => self.move_focus(Direction::On),
            Key::BackTab => self.move_focus(Direction::Back),
            _ => return,
        }
        self.error = None;
    }

    /// Terminals send a pasted line end as CR, and a copied line often brings its own.
    pub fn paste(&mut self, text: &str) {
        let text = text
            .trim_end_matches(['\r', '\n'])
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        self.fields[self.focus].typed.push_str(&text);
        self.error = None;
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let (palette, language) = (canvas.palette, canvas.language());
        // Low on the screen, so that the pool stays in sight.
        area.take_top(area.height * 2 / 5);
        let error = Prose::of(self.error.as_deref().unwrap_or_default(), palette.bad);
        let height = cells(self.fields.len())
            + 2
            + error.height(canvas, WIDTH.min(area.width.saturating_sub(4)));
        let mut room = open_box(canvas, area, self.title, Size::new(WIDTH, height));
        room.take_top(1);
        let labels = self
            .fields
            .iter()
            .map(|field| canvas.width(language.text(field.label)) + 2);
        let label_width = labels.max().unwrap_or(0);
        for (index, field) in self.fields.iter().enumerate() {
            let mut row = room.take_top(1);
            canvas.on_click(row, Action::Row(index));
            let has_focus = index == self.focus;
            let label_style = if has_focus {
                palette.accent
            } else {
                palette.rail
            };
            canvas.left(
                row.take_left(label_width),
                language.text(field.label),
                label_style,
            );
            let style = if has_focus {
                palette.paper
            } else {
                palette.text
            };
            canvas.fill(row, palette.rail.patch(style));
            let room = row.padded(1);
            let end = if field.typed.is_empty() {
                // The cursor stands before the default, which it would otherwise hide.
                canvas.left(
                    room,
                    &printable(&field.default),
                    style.patch(palette.paper_edge),
                );
                row.x
            } else {
                let tail = tail(canvas, &printable(&field.typed), room.width);
                canvas.left(room, &tail, style)
            };
            if has_focus {
                canvas.cursor = Some(Position::new(end, row.y));
            }
        }
        room.take_top(1);
        error.draw(canvas, room);
    }
}

/// As much of the text's end as fits.
fn tail(canvas: &Canvas, text: &str, room: u16) -> String {
    let mut used = 0;
    let fits = |&(_, grapheme): &(usize, &str)| {
        used += canvas.width(grapheme);
        used <= room
    };
    let start = text
        .grapheme_indices(true)
        .rev()
        .take_while(fits)
        .last()
        .map_or(text.len(), |(at, _)| at);
    text[start..].to_owned()
}
