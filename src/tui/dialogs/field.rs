//! One text box of a form.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;
use tui_input::{Input, InputRequest};

use crate::text::{Message, Text, message, printable, shortened, width, without_quotes};
use crate::tui::context::Context;
use crate::tui::keys::plain_key;
use crate::tui::widgets::geometry::cells;

const QUOTED_CELLS: usize = 24;

pub struct TextField {
    pub label: Text,
    input: Input,
    /// Whether the text is only on offer, so that typing replaces it.
    is_selected: bool,
    pub is_edited: bool,
    /// What may be typed, shown after the text.
    hint: String,
}

impl TextField {
    /// With a text that stands unless the user types another, or edits it.
    pub fn offering(label: Text, offer: impl ToString) -> Self {
        Self {
            is_selected: true,
            ..Self::filled(label, offer.to_string())
        }
    }

    /// With a text that typing adds to.
    pub fn filled(label: Text, text: String) -> Self {
        Self {
            label,
            input: Input::new(text),
            is_selected: false,
            is_edited: false,
            hint: String::new(),
        }
    }

    pub fn hinted(label: Text, hint: String) -> Self {
        Self::filled(label, String::new()).with_hint(hint)
    }

    pub fn with_hint(self, hint: String) -> Self {
        Self { hint, ..self }
    }

    /// Without the quotes that a terminal puts round a file that is dropped on it.
    pub fn file_name(&self) -> Result<String, Message> {
        let typed = self.value().trim();
        let in_single_quotes = typed
            .strip_prefix('\'')
            .and_then(|rest| rest.strip_suffix('\''));
        match in_single_quotes.unwrap_or(without_quotes(typed)) {
            "" => Err(message!(NeedsFileName)),
            name => Ok(name.to_owned()),
        }
    }

    /// In place of what it has.
    pub fn offer(&mut self, text: &str) {
        self.input = Input::new(text.to_owned());
        self.is_selected = true;
    }

    pub fn value(&self) -> &str {
        self.input.value()
    }

    pub fn edit(&mut self, request: InputRequest) {
        if self.is_selected && matches!(request, InputRequest::InsertChar(_)) {
            self.input.reset();
        }
        self.is_selected = false;
        let change = self.input.handle(request);
        self.is_edited |= change.is_some_and(|change| change.value);
    }

    /// All at once, since a long text would take long a character at a time.
    pub fn paste(&mut self, text: &str) {
        if std::mem::take(&mut self.is_selected) {
            self.input.reset();
        }
        let (before, after) = self.around_cursor();
        let cursor = self.input.cursor() + text.chars().count();
        self.input = Input::new(format!("{before}{text}{after}")).with_cursor(cursor);
        self.is_edited = true;
    }

    fn around_cursor(&self) -> (&str, &str) {
        let before = self.value().chars().take(self.input.cursor());
        self.value().split_at(before.map(char::len_utf8).sum())
    }

    /// Takes full-width digits too, and hex after `0x`.
    pub fn number(&self, allowed: RangeInclusive<u64>) -> Result<u64, Message> {
        let text: String = self.value().trim().chars().map(plain_key).collect();
        let number = match text.to_ascii_lowercase().strip_prefix("0x") {
            Some(hex) => u64::from_str_radix(hex, 16),
            None => text.parse(),
        };
        let text = shortened(&printable(&text), QUOTED_CELLS);
        let error = message!(
            NeedsNumber,
            text,
            low = allowed.start(),
            high = allowed.end()
        );
        let is_allowed = |number: &u64| allowed.contains(number);
        number.ok().filter(is_allowed).ok_or(error)
    }

    pub fn render(&self, context: &mut Context, area: Rect, has_focus: bool) {
        let palette = context.palette;
        // A terminal's cursor shows its character in the background's colour, so that is dark.
        let box_style = match (has_focus, palette.has_tones) {
            (true, true) => palette.ground,
            (true, false) => palette.text.underlined(),
            (false, _) => palette.text,
        };
        context.draw(Block::new().style(box_style), area);
        let area = area.inner(Margin::new(1, 0));
        let hint = Line::styled(self.hint.as_str(), palette.quiet);
        if width(self.value()) + hint.width() < area.width.into() {
            context.draw(hint.right_aligned(), area);
        }

        let style = if self.is_selected && has_focus {
            palette.selected
        } else {
            palette.text
        };
        let (before, after) = self.around_cursor();
        // Where it is too long, a line that is aligned to the right keeps its end.
        let before = Line::styled(printable(before), style).right_aligned();
        let to_cursor = cells(before.width()).min(area.width.saturating_sub(1));
        let [left, right] = Layout::horizontal([Length(to_cursor), Fill(1)]).areas(area);
        context.draw(before, left);
        context.draw(Span::styled(printable(after), style), right);
        if has_focus {
            context.frame.set_cursor_position(right.as_position());
        }
    }
}
