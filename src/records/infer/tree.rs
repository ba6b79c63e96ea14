//! Takes a record's text apart by its brackets and quotes.
//!
//! It is lenient, so that JSON, what Python or Java print, and a log line round any of them all
//! give the same kind of tree.

use std::borrow::Cow;

use crate::game::MAX_HANDS;

/// Deeper nesting is not read.
pub const MOST_DEPTH: usize = 32;
/// A record with more words is no deal, and is not read.
const MOST_NODES: usize = 1 << 14;

#[derive(Debug, Clone, PartialEq)]
pub enum TextNode {
    Word(String),
    /// A word or a string before a colon or an equals sign.
    Key(String),
    /// What parts two hands.
    Bar,
    List(Vec<TextNode>),
    /// The text itself, and the text taken apart.
    Quoted(String, Vec<TextNode>),
}

/// `None` if the text is too deep or too long to be a deal.
pub fn parse(text: &str) -> Option<Vec<TextNode>> {
    let mut nodes_left = MOST_NODES;
    parse_at(text, 0, &mut nodes_left)
}

fn parse_at(text: &str, depth: usize, nodes_left: &mut usize) -> Option<Vec<TextNode>> {
    let bars = Bars::of(text);
    let mut outer: Vec<Vec<TextNode>> = Vec::new();
    let mut nodes = Vec::new();
    let mut unclosed_quotes = Vec::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        let node = match c {
            _ if opens(c) => {
                outer.push(std::mem::take(&mut nodes));
                None
            }
            _ if closes(c) => outer
                .pop()
                .map(|before| TextNode::List(std::mem::replace(&mut nodes, before))),
            _ if bars.has(c) => Some(TextNode::Bar),
            _ if is_gap(c) => None,
            ':' | '=' | '：' => Some(TextNode::Key(pop_text(&mut nodes))),
            '"' | '\'' | '“' | '”' if unclosed_quotes.contains(&c) => None,
            '"' | '\'' | '“' | '”' => match quoted(rest, c) {
                Some((inside, whole)) => {
                    length = whole;
                    let parts = parse_at(&inside, depth + outer.len() + 1, nodes_left);
                    Some(TextNode::Quoted(inside.into(), parts.unwrap_or_default()))
                }
                None => {
                    unclosed_quotes.push(c);
                    None
                }
            },
            _ => {
                length = word_length(rest);
                Some(TextNode::Word(rest[..length].to_owned()))
            }
        };
        if let Some(node) = node {
            *nodes_left = nodes_left.checked_sub(1)?;
            nodes.push(node);
        }
        if depth + outer.len() > MOST_DEPTH {
            return None;
        }
        rest = &rest[length..];
    }
    while let Some(before) = outer.pop() {
        let list = TextNode::List(std::mem::replace(&mut nodes, before));
        nodes.push(list);
    }
    Some(nodes)
}

pub fn opens(c: char) -> bool {
    matches!(c, '[' | '(' | '{' | '【' | '（')
}

pub fn closes(c: char) -> bool {
    matches!(c, ']' | ')' | '}' | '】' | '）')
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | '、' | ';' | '；' | '|' | '｜' | '/')
}

/// Which marks part hands in a text. A mark that stands after nearly every word parts cards.
struct Bars {
    upright: bool,
    semicolon: bool,
    slash: bool,
}

impl Bars {
    fn of(text: &str) -> Self {
        let count = |marks: &[char]| text.matches(marks).count();
        let parts_several = |marks: &[char]| {
            let found = count(marks);
            found > 0
                && text.split(is_gap).filter(|word| !word.is_empty()).count() > 2 * (found + 1)
        };
        Self {
            upright: count(&['|', '｜']) <= MAX_HANDS + 1,
            semicolon: parts_several(&[';', '；']),
            slash: parts_several(&['/']),
        }
    }

    fn has(&self, c: char) -> bool {
        match c {
            '|' | '｜' => self.upright,
            ';' | '；' => self.semicolon,
            '/' => self.slash,
            _ => false,
        }
    }
}

/// Takes the last node off, if it is text.
fn pop_text(nodes: &mut Vec<TextNode>) -> String {
    match nodes.pop_if(|node| matches!(node, TextNode::Word(_) | TextNode::Quoted(..))) {
        Some(TextNode::Word(text) | TextNode::Quoted(text, _)) => text,
        _ => String::new(),
    }
}

fn word_length(text: &str) -> usize {
    let ends_word = |c| is_gap(c) || opens(c) || closes(c) || matches!(c, '"' | '”' | '=' | '：');
    let mut is_time = false;
    for (at, c) in text.char_indices() {
        // A time of day is one word, and no key.
        let rest = &text.as_bytes()[at..];
        is_time |= matches!(rest, [b':', b'0'..=b'9', b'0'..=b'9', b':', ..]);
        if ends_word(c) || (c == ':' && !is_time) {
            return at;
        }
    }
    text.len()
}

/// The string that the text starts with, and its length with its quotes, if it closes.
fn quoted(text: &str, quote: char) -> Option<(Cow<'_, str>, usize)> {
    let closing = if quote == '“' { '”' } else { quote };
    let mut chars = text.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if c == closing {
            let inside = &text[quote.len_utf8()..at];
            let as_json = || serde_json::from_str(&format!("\"{inside}\"")).ok();
            let unescaped = inside.contains('\\').then(as_json).flatten();
            let string = unescaped.map_or(inside.into(), Cow::Owned);
            return Some((string, at + c.len_utf8()));
        }
    }
    None
}
