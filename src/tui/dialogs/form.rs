//! A few fields to type into.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Layout, Margin, Position, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Block;
use unicode_segmentation::UnicodeSegmentation;

use super::window;
use crate::i18n::{Language, Text, printable, say, shortened, width};
use crate::tui::action::{Action, Edit, Topic};
use crate::tui::keys::plain_key;
use crate::tui::screens::Context;
use crate::tui::widgets::geometry::{cells, row};
use crate::tui::widgets::sentence::Sentence;

const WIDTH: u16 = 60;
/// Low on the screen, so that the pool stays in sight.
const PERCENT_ABOVE: u16 = 35;
const ERROR_ROWS: u16 = 4;
const QUOTED_CELLS: usize = 24;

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
        let text: String = self.value().trim().chars().map(plain_key).collect();
        let number = match text.to_ascii_lowercase().strip_prefix("0x") {
            Some(hex) => u64::from_str_radix(hex, 16),
            None => text.parse(),
        };
        number
            .ok()
            .filter(|number| allowed.contains(number))
            .ok_or_else(|| {
                let text = shortened(&printable(&text), QUOTED_CELLS);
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

    pub fn edit(&mut self, edit: Edit) {
        let typed = &mut self.fields[self.focus].typed;
        match edit {
            Edit::Type(c) => typed.push(c),
            Edit::Erase => {
                let last = typed.grapheme_indices(true).next_back();
                typed.truncate(last.map_or(0, |(start, _)| start));
            }
            Edit::EraseAll => typed.clear(),
            Edit::Move(direction) | Edit::MoveToEnd(direction) => {
                self.focus = direction.turn(self.focus, self.fields.len());
            }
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

    pub fn render(&self, context: &mut Context, area: Rect) {
        let palette = context.palette;
        let language = context.language();
        let field_rows = cells(self.fields.len());
        let error_rows = if self.error.is_some() { ERROR_ROWS } else { 0 };
        let [_, lower] = Layout::vertical([Percentage(PERCENT_ABOVE), Fill(1)]).areas(area);
        let room = window::open(
            context,
            lower,
            self.title,
            Size::new(WIDTH, field_rows + 2 + error_rows),
        );
        let [_, fields, _, error] =
            Layout::vertical([Length(1), Length(field_rows), Length(1), Fill(1)]).areas(room);

        let labels = self
            .fields
            .iter()
            .map(|field| width(language.text(field.label)));
        let columns =
            Layout::horizontal([Length(cells(labels.max().unwrap_or(0))), Fill(1)]).spacing(2);
        for (index, field) in self.fields.iter().enumerate() {
            let row = row(fields, cells(index));
            context.hotspots.add(row, Action::Row(index));
            let [label, input] = columns.areas(row);
            let (label_style, input_style) = if index == self.focus {
                (palette.accent, palette.paper)
            } else {
                (palette.rail, palette.text)
            };
            context.draw(Span::styled(language.text(field.label), label_style), label);
            context.draw(Block::new().style(input_style), input);

            let input = input.inner(Margin::new(1, 0));
            let typed = tail(&printable(&field.typed), input.width.into());
            if index == self.focus {
                context
                    .frame
                    .set_cursor_position(Position::new(input.x + cells(width(&typed)), input.y));
            }
            if typed.is_empty() {
                context.draw(
                    Span::styled(printable(&field.default), palette.hairline),
                    input,
                );
            }
            context.draw(Span::raw(typed), input);
        }
        context.draw(
            Sentence::of(self.error.as_deref().unwrap_or_default(), palette.bad),
            error,
        );
    }
}

/// As much of the text's end as fits.
fn tail(text: &str, room: usize) -> String {
    let mut used = 0;
    let mut start = text.len();
    for (index, grapheme) in text.grapheme_indices(true).rev() {
        used += width(grapheme);
        if used > room {
            break;
        }
        start = index;
    }
    text[start..].to_owned()
}
