//! What each line of a plain deck list is.

use super::entry::{Entry, counted, without_bare_set};
use super::heading::{Section, is_known_title, is_total, section_named, title_in};
use crate::game::GameError;
use crate::text::{Message, message, printable};

const COMMENT_MARKS: [&str; 2] = ["//", "#"];
/// A comment of more words is no heading.
const MOST_HEADING_WORDS: usize = 2;
/// They open a note after a card's name, and no heading has one.
const NOTE_MARKS: [char; 3] = ['(', '[', '*'];
/// These lists give each card's set without brackets, as in `Pikachu SVI 63`.
const POKEMON_HEADINGS: [&str; 2] = ["pokémon", "pokemon"];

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

impl ListLine {
    pub fn entry(&self) -> Option<&Entry> {
        match self {
            Self::Entry(entry) => Some(entry),
            _ => None,
        }
    }
}

pub fn read_all(texts: &[&str]) -> Result<Vec<ListLine>, GameError> {
    let mut lines = Vec::new();
    for (place, &text) in texts.iter().enumerate() {
        let next = || texts[place + 1..].iter().find(|next| !next.is_empty());
        let is_over_cards = || next().is_some_and(|next| counted(next).is_some());
        let line = read(text, is_over_cards);
        lines.push(line.map_err(|cause| GameError::on_line(place + 1, cause))?);
    }
    Ok(lines)
}

/// Call it once the headings are settled, since they tell whether the list has such sets.
pub fn take_off_bare_sets(lines: &mut [ListLine]) {
    let mut has_bare_sets = false;
    for line in lines {
        match line {
            ListLine::Heading(heading) => {
                has_bare_sets |= POKEMON_HEADINGS.contains(&heading.to_lowercase().as_str())
            }
            ListLine::Entry(entry) if has_bare_sets => {
                entry.name = without_bare_set(&entry.name).to_owned()
            }
            _ => {}
        }
    }
}

fn read(text: &str, is_over_cards: impl Fn() -> bool) -> Result<ListLine, Message> {
    if text.is_empty() {
        return Ok(ListLine::Blank);
    }
    if COMMENT_MARKS.iter().any(|mark| text.starts_with(mark)) {
        return Ok(comment(text.trim_start_matches(['/', '#']).trim()));
    }
    if let Some((copies, rest)) = counted(text) {
        let entry = Entry::read(copies, rest);
        if has_more_columns(&entry.name) {
            return Err(message!(ListNeedsTitles, text = printable(text)));
        }
        return Ok(ListLine::Entry(entry));
    }
    // `SB: 2 Negate`, or `Commander: Atraxa`.
    if let Some((title, rest)) = text.split_once(':')
        && let Some(section) = section_named(title).filter(|&section| section != Section::Deck)
        && rest.contains(char::is_alphabetic)
    {
        let (copies, rest) = counted(rest.trim()).unwrap_or((1, rest));
        return Ok(ListLine::Entry(Entry {
            section: Some(section),
            ..Entry::read(copies, rest)
        }));
    }
    if let Some(name) = text.strip_prefix("Name ") {
        return Ok(ListLine::DeckName(name.trim().to_owned()));
    }
    let title = title_in(text);
    if is_known_title(title) || (is_marked_as_heading(text, title) && is_over_cards()) {
        return Ok(heading_line(title));
    }
    Err(message!(ListLineHasNoCount, text = printable(text)))
}

/// `// Ramp` and `// 24 Lands` are headings, while `# 4 Wolf` is a card that was taken out.
fn comment(text: &str) -> ListLine {
    if let Some((_, rest)) = counted(text) {
        let title = title_in(rest);
        return if is_known_title(title) {
            heading_line(title)
        } else {
            ListLine::Remark
        };
    }
    let title = title_in(text);
    let words = title.split_whitespace().count();
    if (1..=MOST_HEADING_WORDS).contains(&words) && !title.contains(':') {
        heading_line(title)
    } else {
        ListLine::Remark
    }
}

/// Whether a row of a spreadsheet goes on after the name. In a name, a space follows a comma,
/// unless that marks thousands, as in `100,000 Arrows`.
fn has_more_columns(name: &str) -> bool {
    let is_in_number = |rest: &str| rest.starts_with("000");
    let starts_cell = |rest: &str| !rest.starts_with(' ') && !is_in_number(rest);
    name.contains('\t') || name.split([',', ';']).skip(1).any(starts_cell)
}

/// `Ramp:` is, but `Kaboom!` and `Elk (M10) 146` are cards without a count.
fn is_marked_as_heading(text: &str, title: &str) -> bool {
    !title.is_empty() && title != text.trim_end_matches('!') && !title.contains(NOTE_MARKS)
}

pub fn heading_line(title: &str) -> ListLine {
    match section_named(title) {
        Some(section) => ListLine::Section(section),
        None if is_total(title) => ListLine::Remark,
        None => ListLine::Heading(title.to_owned()),
    }
}
