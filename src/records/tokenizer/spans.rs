//! Finds the text of a record that is no single line: an open bracket, or an item of one long list.

use super::tree::{closes, opens};
use crate::records::error::RecordError;
use crate::records::input::{Lines, MAX_LINE_BYTES};

/// Where a list of deals has it, it stands for one.
const NULL: &str = "null";

/// Follows brackets through text, and passes over strings.
#[derive(Default)]
struct Brackets {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Brackets {
    fn take(&mut self, c: char) {
        match c {
            _ if std::mem::take(&mut self.is_escaped) => {}
            '\\' => self.is_escaped = true,
            '"' => self.is_in_string = !self.is_in_string,
            _ if self.is_in_string => {}
            _ if opens(c) => self.depth += 1,
            _ if closes(c) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }
}

#[derive(Default)]
pub struct RecordText {
    pub line: u64,
    pub text: String,
    /// Whether it is a list that never closes.
    pub is_cut_off: bool,
}

/// The present line, and those that follow while a bracket is open.
pub fn bracketed_lines(lines: &mut Lines) -> Result<RecordText, RecordError> {
    let line = lines.number();
    let first_opening = opening(lines.line());
    let mut text = String::new();
    let mut brackets = Brackets::default();
    loop {
        text.push_str(lines.line());
        if text.len() > MAX_LINE_BYTES {
            return Err(RecordError::too_long(line));
        }
        lines.line().chars().for_each(|c| brackets.take(c));
        if lines.is_cut() && lines.advance()? {
            continue;
        }
        if brackets.depth == 0 || !continues(lines, first_opening)? {
            let is_cut_off = brackets.depth > 0
                && text.trim_start().starts_with(['[', '{'])
                && text.contains(',');
            return Ok(RecordText {
                line,
                text,
                is_cut_off,
            });
        }
        brackets.is_in_string = false;
        text.push('\n');
    }
}

/// How many brackets and quotes a line starts with, if anything follows them.
fn opening(line: &str) -> Option<usize> {
    let rest = line.trim_start_matches(|c| opens(c) || c == '"');
    Some(line.len() - rest.len()).filter(|&length| length > 0 && !rest.trim().is_empty())
}

/// Moves to the next line if that belongs to the open record.
fn continues(lines: &mut Lines, first_opening: Option<usize>) -> Result<bool, RecordError> {
    let invites = lines.line().trim_end().ends_with(|c| opens(c) || c == ',');
    if !lines.advance()? {
        return Ok(false);
    }
    let next = lines.line();
    // A record that was cut short must not take the next one with it.
    let is_next_record = first_opening.is_some() && opening(next) == first_opening;
    let is_inside = next.is_empty() || next.starts_with(|c: char| c.is_whitespace() || closes(c));
    let goes_on = !is_next_record && (invites || is_inside);
    if !goes_on {
        lines.hold();
    }
    Ok(goes_on)
}

/// Gives the brackets of one depth, however long the list round them is.
#[derive(Default)]
pub struct ListItems {
    depth: usize,
    brackets: Brackets,
    /// How much of the present line has been read.
    read: usize,
}

impl ListItems {
    pub fn new(depth: usize) -> Self {
        Self {
            depth,
            ..Self::default()
        }
    }

    pub fn next(&mut self, lines: &mut Lines) -> Result<Option<RecordText>, RecordError> {
        let depth = self.depth;
        let mut item = RecordText::default();
        let mut is_field = false;
        loop {
            for c in lines.line()[self.read..].chars() {
                let (before, rest) = lines.line().split_at(self.read);
                self.read += c.len_utf8();
                let was_inside = self.brackets.depth >= depth;
                self.brackets.take(c);
                let is_inside = self.brackets.depth >= depth;
                let is_between_items =
                    self.brackets.depth + 1 == depth && !self.brackets.is_in_string;
                let is_null = is_between_items && rest.starts_with(NULL);
                if is_null || (is_inside && !was_inside) {
                    item.line = lines.number();
                    is_field = ends_in_key(before);
                }
                if is_null && !is_field {
                    item.text = NULL.to_owned();
                    return Ok(Some(item));
                }
                if (is_inside || was_inside) && !is_field {
                    item.text.push(c);
                    if !is_inside {
                        return Ok(Some(item));
                    }
                }
            }
            if item.text.len() > MAX_LINE_BYTES {
                return Err(RecordError::too_long(item.line));
            }
            if !item.text.is_empty() && !lines.is_cut() {
                item.text.push('\n');
            }
            self.read = 0;
            if !lines.advance()? {
                item.is_cut_off = true;
                return Ok(Some(item).filter(|item| !item.text.is_empty()));
            }
        }
    }
}

/// Whether a field of one record follows, and no item. Keys such as `"deal 7"` only number items.
fn ends_in_key(text: &str) -> bool {
    let key = text.trim_end().strip_suffix(':');
    key.is_some_and(|key| !key.trim_end_matches('"').ends_with(char::is_numeric))
}
