//! Cuts a script into tokens. What a word means depends on where it stands: `4333` may be a shape.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::ConditionError;
use crate::text::{message, without_quotes};

/// Longer ones first, so that `<=` is not read as `<`.
const SIGNS: [&str; 22] = [
    "&&", "||", "==", "!=", "<=", ">=", "\\n", "<", ">", "=", "!", "+", "-", "*", "/", "%", "?",
    ":", "(", ")", ",", ";",
];

/// A word, a sign or a quoted text. The end of the script is an empty one.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Token<'a> {
    /// With its quotation marks, if it has them.
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.text.starts_with(is_in_word)
    }

    pub fn is_quoted(&self) -> bool {
        self.text.starts_with('"')
    }

    pub fn is_end(&self) -> bool {
        self.text.is_empty()
    }

    /// What it says, without its quotation marks.
    pub fn unquoted(&self) -> String {
        without_quotes(self.text).replace("\"\"", "\"")
    }

    pub fn place(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c) || c == '_' || "♠♥♦♣".contains(c)
}

/// Of the quoted text that this starts with, marks included. A doubled mark does not end it.
fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text;
    while let Some(inner) = rest.strip_prefix('"') {
        rest = inner.split_once('"')?.1;
    }
    Some(text.len() - rest.len())
}

/// The last token is always the end.
pub(super) fn tokens(script: &str) -> Result<Vec<Token<'_>>, ConditionError> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut start = 0;
    while let Some(first) = script[start..].chars().next() {
        let rest = &script[start..];
        let fault = |message| ConditionError::new(message, start..start + first.len_utf8());
        let (is_token, length) = if first.is_whitespace() || first == '\u{feff}' {
            (false, first.len_utf8())
        } else if first == '#' || rest.starts_with("//") {
            (false, rest.find(['\n', '\r']).unwrap_or(rest.len()))
        } else if let Some(comment) = rest.strip_prefix("/*") {
            let length = comment
                .find("*/")
                .ok_or_else(|| fault(message!(UnclosedComment)))?;
            (false, length + "/**/".len())
        } else if first == '"' {
            let length = quoted_length(rest).ok_or_else(|| fault(message!(UnclosedQuote)))?;
            (true, length)
        } else if is_in_word(first) {
            let length = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
            (true, length)
        } else if let Some(sign) = SIGNS.iter().find(|&sign| rest.starts_with(sign)) {
            (true, sign.len())
        } else {
            return Err(fault(match first {
                '&' | '|' => message!(SingleSign, sign = first),
                '.' if rest.starts_with("..") => message!(NoRanges),
                '.' => message!(Fraction),
                _ => message!(UnknownSign, sign = first),
            }));
        };
        if is_token {
            let text = &rest[..length];
            tokens.push(Token { text, start });
        }
        start += length;
    }
    let start = tokens.last().map_or(0, |last| last.place().end);
    tokens.push(Token { text: "", start });
    Ok(tokens)
}
