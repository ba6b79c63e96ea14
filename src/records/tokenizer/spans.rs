//! Finds the text of a record, which runs on over lines while a bracket is open.

use super::tree::{closes, opens};
use crate::records::error::RecordError;
use crate::records::input::{Lines, MAX_LINE_BYTES};
use crate::records::raw::titles::without_digits;

/// Follows brackets through text, and passes over strings.
#[derive(Default)]
pub struct Brackets {
    pub depth: usize,
    pub is_in_string: bool,
    is_escaped: bool,
}

impl Brackets {
    pub fn take(&mut self, c: char) {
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
    /// Whether it is a list that never closes, or a mere word in a list of deals.
    pub is_broken: bool,
}

/// The present line, and those that follow while a bracket is open.
pub fn bracketed_lines(lines: &mut Lines) -> Result<RecordText, RecordError> {
    let first_opening = opening(lines.line());
    let mut span = RecordText::default();
    let text = &mut span.text;
    span.line = lines.number();
    let mut brackets = Brackets::default();
    loop {
        text.push_str(lines.line());
        RecordError::check_length(text.len(), MAX_LINE_BYTES, span.line)?;
        lines.line().chars().for_each(|c| brackets.take(c));
        if lines.is_cut() && lines.advance()? {
            continue;
        }
        if brackets.depth == 0 || !continues(lines, first_opening)? {
            if is_empty_title(text, lines)? {
                text.push_str(" -");
            }
            let is_list = text.trim_start().starts_with(['[', '{']) && text.contains(',');
            span.is_broken = brackets.depth > 0 && is_list;
            return Ok(span);
        }
        brackets.is_in_string = false;
        text.push('\n');
    }
}

/// Whether the text ends in a colon, and the next line has that title again. Its list is then empty.
fn is_empty_title(text: &str, lines: &mut Lines) -> Result<bool, RecordError> {
    if !text.trim_end().ends_with([':', '：']) || !lines.advance()? {
        return Ok(false);
    }
    lines.hold();
    Ok(without_digits(lines.line()).starts_with(without_digits(text).trim_end()))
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
