//! Takes a record's text apart by its brackets and quotes.
//!
//! It is lenient, so that JSON, what Python or Java print, and a log line round any of them all
//! give the same kind of tree.

use std::borrow::Cow;
use std::mem;

use crate::game::MAX_HANDS;
use crate::records::raw::Gap;
use crate::records::raw::titles::is_among;

/// Deeper nesting is not read.
pub const MOST_DEPTH: usize = 32;

/// A record with more words is no deal, and is not read.
const MOST_WORDS: usize = 1 << 14;

pub struct Element<'a> {
    /// The strongest mark between it and the element before.
    pub gap: Gap,
    pub kind: ElementKind<'a>,
    /// Whether a colon or an equals sign follows.
    pub is_key: bool,
}

pub enum ElementKind<'a> {
    Word(&'a str),
    Quoted(Cow<'a, str>),
    List(Vec<Element<'a>>),
}

impl Element<'_> {
    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            ElementKind::Word(word) => Some(word),
            ElementKind::Quoted(text) => Some(text.trim()),
            ElementKind::List(_) => None,
        }
    }
}

/// The value of the first of these keys that the elements have.
pub fn value_of<'a>(elements: &'a [Element], keys: &str) -> Option<&'a str> {
    let is_wanted = |key: &Element| key.is_key && key.text().is_some_and(|key| is_among(key, keys));
    elements.windows(2).find(|pair| is_wanted(&pair[0]))?[1].text()
}

/// `phrases` stay whole words, whatever marks they hold. `None` if the text is too deep or too long.
pub fn parse<'a>(text: &'a str, phrases: &[String]) -> Option<Vec<Element<'a>>> {
    let are_colons_in_words = are_colons_in_words(text);
    let mut outer: Vec<(Vec<Element>, Gap)> = Vec::new();
    let mut elements: Vec<Element> = Vec::new();
    let mut gap = Gap::Space;
    let mut words = 0;
    // Each kind is searched for its end only once, so that time grows in step with the text.
    let mut unclosed_quotes = Vec::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        let mut kind = None;
        if let Some(phrase) = phrases.iter().find(|phrase| starts_with_word(rest, phrase)) {
            length = phrase.len();
            kind = Some(ElementKind::Word(&rest[..length]));
        } else if let Some(mark) = gap_of(c) {
            gap = gap.max(mark);
        } else if opens(c) {
            outer.push((mem::take(&mut elements), mem::take(&mut gap)));
        } else if closes(c) {
            if let Some((before, gap_before)) = outer.pop() {
                kind = Some(ElementKind::List(mem::replace(&mut elements, before)));
                gap = gap_before;
            }
        } else if is_colon(c) {
            if let Some(key) = elements.last_mut() {
                key.is_key = true;
            }
        } else if !is_quote(c) && c != '\'' {
            length = word_length(rest, are_colons_in_words);
            kind = Some(ElementKind::Word(&rest[..length]));
        } else if !unclosed_quotes.contains(&c) {
            match quoted(rest, c) {
                Some((inside, whole)) => {
                    kind = Some(ElementKind::Quoted(inside));
                    length = whole;
                }
                None => unclosed_quotes.push(c),
            }
        }
        if let Some(kind) = kind {
            words += 1;
            elements.push(element(mem::take(&mut gap), kind));
        }
        if words > MOST_WORDS || outer.len() > MOST_DEPTH {
            return None;
        }
        rest = &rest[length..];
    }
    while let Some((before, gap)) = outer.pop() {
        let list = ElementKind::List(mem::replace(&mut elements, before));
        elements.push(element(gap, list));
    }
    Some(elements)
}

fn element(gap: Gap, kind: ElementKind) -> Element {
    let is_key = false;
    Element { gap, kind, is_key }
}

pub fn opens(c: char) -> bool {
    matches!(c, '[' | '(' | '{' | '【' | '（')
}

pub fn closes(c: char) -> bool {
    matches!(c, ']' | ')' | '}' | '】' | '）')
}

fn is_colon(c: char) -> bool {
    matches!(c, ':' | '=' | '：')
}

/// An apostrophe is one only where a word starts.
fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”')
}

fn gap_of(c: char) -> Option<Gap> {
    match c {
        ',' | '，' | '、' => Some(Gap::Comma),
        '/' => Some(Gap::Slash),
        ';' | '；' => Some(Gap::Semicolon),
        '\t' => Some(Gap::Tab),
        '|' | '｜' => Some(Gap::Bar),
        _ => c.is_whitespace().then_some(Gap::Space),
    }
}

/// Whether it means something to the tokenizer, as a letter or a space does not.
pub fn is_mark(c: char) -> bool {
    !c.is_ascii_alphanumeric() && c != ' ' && ends_word(c)
}

fn ends_word(c: char) -> bool {
    gap_of(c).is_some() || opens(c) || closes(c) || is_colon(c) || is_quote(c)
}

fn starts_with_word(text: &str, word: &str) -> bool {
    let after = text.strip_prefix(word);
    after.is_some_and(|after| after.chars().next().is_none_or(ends_word))
}

/// Whether the text lists words such as `red:5`. There are too many of them to be keys.
fn are_colons_in_words(text: &str) -> bool {
    let is_glued = |&place: &usize| text[place + 1..].starts_with(char::is_alphanumeric);
    let glued = memchr::memchr_iter(b':', text.as_bytes()).filter(is_glued);
    glued.count() > MAX_HANDS && !text.contains('{')
}

fn word_length(text: &str, are_colons_in_words: bool) -> usize {
    let (mut is_time, mut is_date) = (false, false);
    for (at, c) in text.char_indices() {
        if c.is_ascii_alphanumeric() {
            continue;
        }
        // A time of day is one word, and no key.
        let rest = &text.as_bytes()[at..];
        is_time |= matches!(rest, [b':', b'0'..=b'9', b'0'..=b'9', b':', ..]);
        let is_inside = matches!(rest, [b':', next, ..] if *next != b' ');
        // So is a date that starts with its year.
        is_date |= c == '/' && at == "2026".len() && text.starts_with("20");
        let goes_on = (is_inside && (is_time || are_colons_in_words)) || (is_date && c == '/');
        if ends_word(c) && !goes_on {
            return at;
        }
    }
    text.len()
}

/// The string that the text starts with, and its length with its quotes, if it closes.
fn quoted(text: &str, quote: char) -> Option<(Cow<'_, str>, usize)> {
    let closing = if quote == '“' { '”' } else { quote };
    let after = &text[quote.len_utf8()..];
    let inside = &after[..closing_quote(after, closing)?];
    let as_json = || serde_json::from_str(&format!("\"{inside}\"")).ok();
    let unescaped = inside.contains('\\').then(as_json).flatten();
    let length = quote.len_utf8() + inside.len() + closing.len_utf8();
    Some((unescaped.map_or(inside.into(), Cow::Owned), length))
}

/// Where the first such quote stands that no backslash escapes.
pub fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if c == quote {
            return Some(at);
        }
    }
    None
}
