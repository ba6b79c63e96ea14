//! Finds the tags in a PBN file, among its comments, tables and free text.

use crate::records::error::RecordError;
use crate::records::input::{Lines, MAX_LINE_BYTES};
use crate::records::tokenizer::closing_quote;

const HEADER_STARTS: [&str; 2] = ["% PBN", "% EXPORT"];

pub enum PbnToken {
    /// Its name and its value.
    Tag(String, String),
    /// It has this name, but no value in quotes or no end.
    BrokenTag(String),
    /// A line of text outside any tag, up to its first comment or tag.
    Text(String),
    BlankLine,
    OpenComment,
    /// A comment that holds a Deal tag at the start of a line, as if its end had been forgotten.
    CommentWithDeal,
    End,
}

#[derive(Default)]
pub struct Scanner {
    /// How far into the present line the scan is. `None` between lines.
    at: Option<usize>,
    /// Where the last token started.
    pub line: u64,
    pub has_passed_comments: bool,
}

impl Scanner {
    pub fn next(&mut self, lines: &mut Lines) -> Result<PbnToken, RecordError> {
        loop {
            if self.at.is_none() {
                if !self.start_line(lines)? {
                    return Ok(PbnToken::End);
                }
                if lines.line().trim().is_empty() {
                    self.at = None;
                    return Ok(PbnToken::BlankLine);
                }
            }
            self.line = lines.number();
            let is_line_start = self.at == Some(0);
            let rest = self.rest(lines);
            // Another format's line is handed on whole, brackets and all.
            let is_other_format = rest.starts_with("{\"")
                || rest.starts_with('[')
                    && !rest[1..].trim_start().starts_with(char::is_alphabetic)
                    && rest.contains(',');
            let mark = rest.find(['[', '{', ';', '"']);
            let stop = mark.filter(|_| !is_line_start || !is_other_format);
            let stop = stop.unwrap_or(rest.len());
            if is_line_start && stop > 0 {
                let text = rest[..stop].to_owned();
                self.skip(stop);
                return Ok(PbnToken::Text(text));
            }
            let found = rest[stop..].chars().next();
            let string = rest[stop..].strip_prefix('"');
            // A string in a table that never closes takes the line.
            let length = |text: &str| closing_quote(text, '"').map_or(text.len(), |at| at + 1);
            self.skip(stop + 1 + string.map_or(0, length));
            match found {
                Some('[') => return self.tag(lines),
                Some('{') => {
                    if let Some(fault) = self.comment(lines)? {
                        return Ok(fault);
                    }
                }
                Some('"') => {}
                _ => {
                    self.has_passed_comments |= found.is_some();
                    self.at = None;
                }
            }
        }
    }

    /// Moves to the next line that is not a `%` comment.
    fn start_line(&mut self, lines: &mut Lines) -> Result<bool, RecordError> {
        self.at = None;
        while lines.advance()? {
            if !lines.line().starts_with('%') {
                self.at = Some(0);
                return Ok(true);
            }
            let starts_with = |start| lines.line().starts_with(start);
            self.has_passed_comments |= !HEADER_STARTS.into_iter().any(starts_with);
        }
        Ok(false)
    }

    fn rest<'a>(&self, lines: &'a Lines) -> &'a str {
        let rest = self.at.and_then(|at| lines.line().get(at..));
        rest.unwrap_or_default()
    }

    fn skip(&mut self, bytes: usize) {
        self.at = self.at.map(|at| at + bytes);
    }

    /// Passes the rest of a `{ }` comment. Only one that may hide deals gives a token.
    fn comment(&mut self, lines: &mut Lines) -> Result<Option<PbnToken>, RecordError> {
        self.has_passed_comments = true;
        let mut fault = None;
        let line = lines.number();
        let mut length = 0;
        loop {
            let rest = self.rest(lines);
            let end = rest.find('}');
            length += end.unwrap_or(rest.len() + 1);
            RecordError::check_length(length, MAX_LINE_BYTES, line)?;
            if self.at == Some(0) && rest[..end.unwrap_or(rest.len())].contains("[Deal ") {
                fault = Some(PbnToken::CommentWithDeal);
            }
            if let Some(end) = end {
                self.skip(end + 1);
                return Ok(fault);
            }
            self.at = lines.advance()?.then_some(0);
            if self.at.is_none() {
                return Ok(Some(PbnToken::OpenComment));
            }
        }
    }

    /// Goes on to the next line, if that can still be part of an open tag.
    fn continue_tag(&mut self, lines: &mut Lines) -> Result<bool, RecordError> {
        if self.start_line(lines)? && lines.line().trim_start().starts_with(|c| c != '[') {
            return Ok(true);
        }
        if self.at.take().is_some() {
            lines.hold();
        }
        Ok(false)
    }

    /// Passes white space and comments inside a tag. Returns whether anything follows.
    fn skip_gap(&mut self, lines: &mut Lines) -> Result<bool, RecordError> {
        loop {
            let rest = self.rest(lines);
            let next = rest.trim_start();
            let first = next.chars().next();
            self.skip(rest.len() - next.len());
            let goes_on = match first {
                None | Some(';') => self.continue_tag(lines)?,
                Some('{') => !matches!(self.comment(lines)?, Some(PbnToken::OpenComment)),
                Some(_) => return Ok(true),
            };
            if !goes_on {
                return Ok(false);
            }
        }
    }

    fn tag(&mut self, lines: &mut Lines) -> Result<PbnToken, RecordError> {
        self.skip_gap(lines)?;
        let mut words = self.rest(lines).split(|c| !is_in_name(c));
        let name = words.next().unwrap_or_default().to_owned();
        self.skip(name.len());
        let goes_on = self.skip_gap(lines)?;
        let quote = self.rest(lines).chars().next().filter(|_| goes_on);
        let Some(quote @ ('"' | '“')) = quote else {
            return Ok(PbnToken::BrokenTag(name));
        };
        self.skip(quote.len_utf8());
        let mut value = String::new();
        loop {
            if let Some(used) = read_string(self.rest(lines), &mut value) {
                self.skip(used);
                return Ok(PbnToken::Tag(name, value));
            }
            RecordError::check_length(value.len(), MAX_LINE_BYTES, self.line)?;
            value.push(' ');
            if !self.continue_tag(lines)? {
                return Ok(PbnToken::BrokenTag(name));
            }
        }
    }
}

pub fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Adds a string's text to `value`. Returns its length with the closing quote, if it closes.
fn read_string(text: &str, value: &mut String) -> Option<usize> {
    // Once, and not after every quote.
    let text = text.trim_end();
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        let after = &text[at + c.len_utf8()..];
        // Programs write lone backslashes and bare quotes, so what follows decides.
        let is_inner_quote = || after.starts_with('"') && after[1..].trim_start() != "]";
        let is_escape = || after.starts_with('\\') || is_inner_quote();
        let ends_tag = || after.trim_start().starts_with([']', ';', '{']) || after.is_empty();
        match c {
            '\\' if is_escape() => value.extend(chars.next().map(|(_, escaped)| escaped)),
            '"' | '”' if ends_tag() => return Some(at + c.len_utf8()),
            _ => value.push(c),
        }
    }
    None
}
