//! A card of a deck list: its count, and its name without what sites add to it.

use super::heading::{Section, section_named, tags_of};
use crate::text::{half_width, without_quotes};

const TIMES_SIGNS: [char; 5] = ['x', 'X', '×', '*', '张'];
const USUAL_SET_CODE: usize = 3;
const LONGEST_SET_CODE: usize = 6;
/// They say that a card is a foil.
const FOIL_MARKS: [&str; 2] = [" (F)", " PH"];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Entry {
    pub copies: usize,
    pub name: String,
    pub tags: Vec<String>,
    /// If its own line says.
    pub section: Option<Section>,
}

impl Entry {
    /// Takes off what sites add to a name: `Sol Ring (C21) 263 *F* [Ramp] ^Have^ #!Mana`.
    pub fn read(copies: usize, text: &str) -> Self {
        let mut entry = Self {
            copies,
            ..Self::default()
        };
        let mut name = without_leading_set(without_quotes(text.trim()));
        while let Some((rest, note)) = last_note(name) {
            for category in note.split(',').filter(|note| !is_set_code(note)) {
                entry.add_category(category);
            }
            name = rest.trim_end();
        }
        entry.name = without_printing(name).to_owned();
        entry
    }

    /// A category is a section, such as `Sideboard`, or else a tag.
    pub fn add_category(&mut self, category: &str) {
        let title = category.split('{').next().unwrap_or_default().trim();
        let outside = category.contains("{noDeck}").then_some(Section::Sideboard);
        match section_named(title).or(outside) {
            Some(section) => self.section = Some(section),
            None if title.is_empty() => {}
            None => self.tags.extend(tags_of(title)),
        }
    }
}

/// The count and the rest of `4 Elk`, `4x Elk` or `Elk x4`.
pub fn counted(text: &str) -> Option<(usize, &str)> {
    let is_digit = |c: char| half_width(c).is_ascii_digit();
    let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
    // A count that is too large is refused with the deck's size.
    let number = |digits: &str| {
        digits
            .chars()
            .map(half_width)
            .collect::<String>()
            .parse()
            .unwrap_or(usize::MAX)
    };
    let after = text.trim_start_matches(is_digit);
    if after.len() < text.len() {
        let signed = after.trim_start().strip_prefix(TIMES_SIGNS);
        let is_parted = |rest: &&str| rest.starts_with(|c: char| is_gap(c) || !c.is_ascii());
        let name = signed.filter(is_parted).or(Some(after).filter(is_parted))?;
        let name = name.trim_matches(is_gap);
        return (!name.is_empty()).then(|| (number(&text[..text.len() - after.len()]), name));
    }
    let before = text.trim_end_matches(is_digit);
    let name = before.trim_end().strip_suffix(TIMES_SIGNS)?;
    let is_parted = name.ends_with(|c: char| is_gap(c) || !c.is_ascii());
    (before.len() < text.len() && is_parted)
        .then(|| (number(&text[before.len()..]), name.trim_end()))
}

/// Without `[M21]` or `[ANB:112]`.
fn without_leading_set(text: &str) -> &str {
    let bracketed = text.strip_prefix('[');
    match bracketed.and_then(|rest| rest.split_once("] ")) {
        Some((printing, name)) if printing.split(':').next().is_some_and(is_set_code) => name,
        _ => text,
    }
}

/// The text before its last note, and the categories that the note names.
fn last_note(text: &str) -> Option<(&str, &str)> {
    let between = |open: &str, close: char| text.strip_suffix(close)?.rsplit_once(open);
    let is_tag = |(_, tag): &(&str, &str)| tag.starts_with(|c: char| c == '!' || c.is_alphabetic());
    let starred = || {
        let (rest, mark) = between(" *", '*')?;
        let category = if mark == "CMDR" { "commander" } else { "" };
        Some((rest, category))
    };
    let ownership = || between(" ^", '^').map(|(rest, _)| (rest, ""));
    let tag = || {
        text.rsplit_once(" #")
            .filter(is_tag)
            .map(|(rest, tag)| (rest, tag.trim_start_matches('!')))
    };
    let picture = || between(" <", '>').map(|(rest, _)| (rest, ""));
    let foil = || {
        let rest = FOIL_MARKS.iter().find_map(|mark| text.strip_suffix(mark))?;
        let is_after_printing = rest.ends_with(|c: char| c.is_ascii_digit() || c == ']');
        is_after_printing.then_some((rest, ""))
    };
    between(" [", ']')
        .or_else(picture)
        .or_else(foil)
        .or_else(starred)
        .or_else(ownership)
        .or_else(tag)
}

fn is_set_code(text: &str) -> bool {
    let is_of_code = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
    (2..=LONGEST_SET_CODE).contains(&text.len()) && text.chars().all(is_of_code)
}

/// Without `(ABC) 123`. In `Wild (red)` the brackets belong to the name.
fn without_printing(text: &str) -> &str {
    let Some((name, printing)) = text.rsplit_once(" (") else {
        return text;
    };
    let Some((set, number)) = printing.split_once(')') else {
        return text;
    };
    let has_number = number.contains(|c: char| c.is_ascii_digit()) && !number.trim().contains(' ');
    let is_lower_case_code = set.len() == USUAL_SET_CODE && set.contains(char::is_numeric);
    let is_printing = match number {
        "" => set.contains(char::is_alphabetic) && (is_set_code(set) || is_lower_case_code),
        _ => has_number && is_set_code(&set.to_uppercase()),
    };
    if is_printing { name.trim_end() } else { text }
}

/// Without `SVI 63`.
pub fn without_bare_set(text: &str) -> &str {
    let mut words = text.rsplitn(3, ' ');
    match (words.next(), words.next(), words.next()) {
        (Some(number), Some(set), Some(name))
            if number.ends_with(|c: char| c.is_ascii_digit())
                && is_set_code(&set.replace('-', "")) =>
        {
            name
        }
        _ => text,
    }
}
