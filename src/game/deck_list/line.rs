//! What one line of a deck list is.

use crate::game::GameError;
use crate::text::{half_width, message, printable};

const COMMENT_MARKS: [&str; 2] = ["//", "#"];
/// A comment of more words is no heading.
const MOST_HEADING_WORDS: usize = 2;
const TIMES_SIGNS: [char; 5] = ['x', 'X', '×', '*', '张'];
const LONGEST_SET_CODE: usize = 6;
/// These lists give each card's set without brackets, as in `Pikachu SVI 63`.
const POKEMON_HEADINGS: [&str; 2] = ["pokémon", "pokemon"];

const SECTIONS: [(Section, &[&str]); 3] = [
    (
        Section::Deck,
        &[
            "deck",
            "main",
            "mainboard",
            "maindeck",
            "main deck",
            "decklist",
            "about",
            "total",
            "total cards",
            "套牌",
            "牌组",
            "牌組",
            "主牌",
        ],
    ),
    (
        Section::Sideboard,
        &[
            "sideboard",
            "side",
            "side deck",
            "sb",
            "maybeboard",
            "considering",
            "extra",
            "extra deck",
            "tokens",
            "备牌",
            "備牌",
        ],
    ),
    (
        Section::Commander,
        &[
            "commander",
            "commanders",
            "cmdr",
            "companion",
            "指挥官",
            "指揮官",
            "行侣",
            "行侶",
        ],
    ),
];
/// Headings that need no colon, in the singular.
const KINDS_OF_CARD: [&str; 19] = [
    "creature",
    "land",
    "spell",
    "other spell",
    "instant",
    "sorcery",
    "artifact",
    "enchantment",
    "planeswalker",
    "battle",
    "card",
    "pokémon",
    "pokemon",
    "trainer",
    "energy",
    "生物",
    "地",
    "咒语",
    "咒語",
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Section {
    Deck,
    /// Or any other pile beside the deck.
    Sideboard,
    /// Or a companion. Either starts the game outside the deck.
    Commander,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ListLine {
    Blank,
    Remark,
    DeckName(String),
    Section(Section),
    /// Such as `Lands`.
    Heading(String),
    Entry(Entry),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Entry {
    pub copies: usize,
    pub name: String,
    pub tags: Vec<String>,
    /// If its own line says.
    pub section: Option<Section>,
}

impl ListLine {
    pub fn entry(&self) -> Option<&Entry> {
        match self {
            Self::Entry(entry) => Some(entry),
            _ => None,
        }
    }
}

pub fn read_all<'a>(texts: impl Iterator<Item = &'a str>) -> Result<Vec<ListLine>, GameError> {
    let texts: Vec<&str> = texts
        .map(|text| text.trim_start_matches('\u{feff}').trim())
        .collect();
    let mut lines = Vec::new();
    let mut has_bare_sets = false;
    for (place, &text) in texts.iter().enumerate() {
        let next = || texts[place + 1..].iter().find(|next| !next.is_empty());
        let is_over_cards = || next().is_some_and(|next| counted(next).is_some());
        let Some(mut line) = read(text, is_over_cards) else {
            return Err(GameError::on_line(
                place + 1,
                message!(ListLineHasNoCount, text = printable(text)),
            ));
        };
        match &mut line {
            ListLine::Heading(heading) => {
                has_bare_sets |= POKEMON_HEADINGS.contains(&heading.to_lowercase().as_str())
            }
            ListLine::Entry(entry) if has_bare_sets => {
                entry.name = without_bare_set(&entry.name).to_owned()
            }
            _ => {}
        }
        lines.push(line);
    }
    Ok(lines)
}

/// `None` for words that may be one card, or a heading.
fn read(text: &str, is_over_cards: impl Fn() -> bool) -> Option<ListLine> {
    if text.is_empty() {
        return Some(ListLine::Blank);
    }
    if COMMENT_MARKS.iter().any(|mark| text.starts_with(mark)) {
        let title = title_in(text.trim_start_matches(['/', '#']));
        let is_heading = (1..=MOST_HEADING_WORDS).contains(&title.split_whitespace().count())
            && !title.contains(':');
        return Some(if is_heading {
            heading(title)
        } else {
            ListLine::Remark
        });
    }
    if let Some((copies, rest)) = counted(text) {
        return Some(ListLine::Entry(entry(copies, rest)));
    }
    // `SB: 2 Negate`, or `Commander: Atraxa`.
    if let Some((title, rest)) = text.split_once(':')
        && let Some(section) = section_named(title).filter(|&section| section != Section::Deck)
        && rest.contains(char::is_alphabetic)
    {
        let (copies, rest) = counted(rest.trim()).unwrap_or((1, rest));
        let section = Some(section);
        return Some(ListLine::Entry(Entry {
            section,
            ..entry(copies, rest)
        }));
    }
    if let Some(name) = text.strip_prefix("Name ") {
        return Some(ListLine::DeckName(name.trim().to_owned()));
    }
    let title = title_in(text);
    let is_known = section_named(title).is_some() || is_kind_of_card(title);
    let is_marked = title != text && !title.is_empty() && is_over_cards();
    (is_known || is_marked).then(|| heading(title))
}

fn heading(title: &str) -> ListLine {
    section_named(title).map_or_else(|| ListLine::Heading(title.to_owned()), ListLine::Section)
}

/// A heading without its count and its marks: `Lands` of `Lands (24):`.
fn title_in(text: &str) -> &str {
    let is_mark = |c: char| c.is_whitespace() || ":-=*![]()".contains(half_width(c));
    let text = text.trim_matches(is_mark).trim_end_matches(" cards");
    let is_bracketed = |title: &&str| title.trim_end().ends_with(is_mark);
    let before_count =
        Some(text.trim_end_matches(|c: char| c.is_ascii_digit())).filter(is_bracketed);
    let title = before_count.unwrap_or(text);
    title.trim_matches(is_mark)
}

fn section_named(title: &str) -> Option<Section> {
    let title = title.trim().to_lowercase();
    let found = SECTIONS
        .iter()
        .find(|(_, titles)| titles.contains(&title.as_str()));
    found.map(|&(section, _)| section)
}

pub fn is_kind_of_card(title: &str) -> bool {
    tags_of(title)
        .iter()
        .any(|tag| KINDS_OF_CARD.contains(&tag.as_str()))
}

/// A heading gives its word, and a plural its singular too: `count(hand, land)` is what people write.
pub fn tags_of(heading: &str) -> Vec<String> {
    let tag = heading.to_lowercase();
    let singular = match tag.strip_suffix("ies") {
        Some(stem) => Some(format!("{stem}y")),
        None => tag.strip_suffix('s').map(str::to_owned),
    };
    let singular = singular.filter(|singular| KINDS_OF_CARD.contains(&singular.as_str()));
    singular.into_iter().chain([tag]).collect()
}

/// The count and the rest of `4 Elk`, `4x Elk` or `Elk x4`.
fn counted(text: &str) -> Option<(usize, &str)> {
    let is_digit = |c: char| half_width(c).is_ascii_digit();
    let is_gap = |c: char| c.is_whitespace() || c == ',';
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
        let name = name.trim_start_matches(is_gap);
        return (!name.is_empty()).then(|| (number(&text[..text.len() - after.len()]), name));
    }
    let before = text.trim_end_matches(is_digit);
    let name = before.trim_end().strip_suffix(TIMES_SIGNS)?;
    let is_parted = name.ends_with(|c: char| is_gap(c) || !c.is_ascii());
    (before.len() < text.len() && is_parted)
        .then(|| (number(&text[before.len()..]), name.trim_end()))
}

/// Takes off what sites add to a name: `Sol Ring (C21) 263 *F* [Ramp] ^Have^ #!Mana`.
fn entry(copies: usize, text: &str) -> Entry {
    let mut entry = Entry {
        copies,
        ..Entry::default()
    };
    let mut name = text.trim().trim_matches('"');
    if let Some((set, rest)) = name
        .strip_prefix('[')
        .and_then(|rest| rest.split_once("] "))
        && is_set_code(set)
    {
        name = rest;
    }
    while let Some((rest, note)) = last_note(name) {
        for category in note
            .split(',')
            .filter(|note| !note.is_empty() && !is_set_code(note))
        {
            let title = category.split('{').next().unwrap_or_default().trim();
            let is_outside = category.contains("{noDeck}").then_some(Section::Sideboard);
            match section_named(title).or(is_outside) {
                Some(section) => entry.section = Some(section),
                None if title.is_empty() => {}
                None => entry.tags.extend(tags_of(title)),
            }
        }
        name = rest.trim_end();
    }
    entry.name = without_printing(name).to_owned();
    entry
}

/// The text before its last note, and the categories that the note names.
fn last_note(text: &str) -> Option<(&str, &str)> {
    let between = |open: &str, close: char| text.strip_suffix(close)?.rsplit_once(open);
    let is_tag = |(_, tag): &(&str, &str)| tag.starts_with(|c: char| c == '!' || c.is_alphabetic());
    let foil = || {
        between(" *", '*').map(|(rest, mark)| (rest, if mark == "CMDR" { "commander" } else { "" }))
    };
    let ownership = || between(" ^", '^').map(|(rest, _)| (rest, ""));
    let tag = || {
        text.rsplit_once(" #")
            .filter(is_tag)
            .map(|(rest, tag)| (rest, tag.trim_start_matches('!')))
    };
    between(" [", ']')
        .or_else(foil)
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
    let is_printing = match number {
        "" => is_set_code(set) && set.contains(char::is_alphabetic),
        _ => has_number && is_set_code(&set.to_uppercase()),
    };
    if is_printing { name.trim_end() } else { text }
}

fn without_bare_set(text: &str) -> &str {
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
