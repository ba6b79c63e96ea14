//! A card of a deck list: its count, and its name without what sites add to it.

use super::heading::{Section, section_named, tags_of};
use crate::text::{Message, half_width, message, quotable, without_quotes};

const TIMES_SIGNS: [char; 9] = ['x', 'X', '×', '*', '张', '張', '个', '個', '枚'];
const USUAL_SET_CODE: usize = 3;
const LONGEST_SET_CODE: usize = 8;
/// They say that a card is a foil.
const FOIL_MARKS: [&str; 2] = [" (F)", " PH"];
const FINISHES: [&str; 2] = ["foil", "etched"];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Entry {
    pub copies: usize,
    pub name: String,
    pub tags: Vec<String>,
    /// If its own line says.
    pub section: Option<Section>,
    /// Whether its line is a count and a name alone, as a heading or a total may be too.
    pub is_bare: bool,
}

impl Entry {
    pub fn named(copies: usize, name: &str) -> Self {
        Self {
            copies,
            name: name.to_owned(),
            ..Self::default()
        }
    }

    /// `rest` is what the line has beside its count.
    pub fn of_line(line: &str, copies: usize, rest: &str) -> Result<Self, Message> {
        let mut entry = Self::read(copies, rest);
        if has_more_columns(&entry.name) {
            return Err(message!(ListNeedsTitles, text = quotable(line)));
        }
        // `7 Colored Fish x3` may be three of a card, or seven.
        let (_, last_word) = entry.name.rsplit_once(' ').unwrap_or_default();
        let after_sign = last_word.strip_prefix(['x', '×']);
        if after_sign.is_some_and(|count| count.parse::<usize>().is_ok()) && !rest.starts_with('"')
        {
            return Err(message!(ListHasTwoCounts, text = quotable(line)));
        }
        let before_name = line.strip_suffix(&entry.name);
        entry.is_bare = before_name.is_some_and(|count| !count.contains(['x', 'X', '×', ':']));
        Ok(entry)
    }

    /// Takes off what sites add to a name: `Sol Ring (C21) 263 *F* [Ramp] ^Have^ #!Mana`.
    pub fn read(copies: usize, text: &str) -> Self {
        let mut entry = Self::named(copies, "");
        let mut name = without_leading_set(without_quotes(text.trim()));
        while let Some((rest, note)) = last_note(name) {
            note.split(',')
                .for_each(|category| entry.add_note(category.trim()));
            name = rest.trim_end();
        }
        entry.name = without_printing(name).to_owned();
        entry
    }

    /// Owners name their own categories, so `[Tokens]` are the cards that make tokens.
    fn add_note(&mut self, note: &str) {
        let title = note.split('{').next().unwrap_or_default().trim();
        let section = match section_named(title) {
            _ if title == "token" => Some(Section::Tokens),
            Some(Section::Commander) => Some(Section::Commander),
            section if title.to_lowercase().ends_with("board") => section,
            _ => None,
        };
        let is_printing =
            is_printing_note(title) || FINISHES.contains(&title.to_lowercase().as_str());
        match section.or(note.contains("{noDeck}").then_some(Section::Maybeboard)) {
            // Its other categories cannot bring it back.
            Some(Section::Deck) => {}
            Some(section) => self.section = Some(section),
            None if title.is_empty() || is_printing => {}
            None => self.tags.extend(tags_of(title)),
        }
    }
}

/// A card's line has far fewer bytes, and reading a much longer one would take long.
pub fn check_line(line: &str) -> Result<&str, Message> {
    const MOST_BYTES: usize = 2000;
    if line.len() > MOST_BYTES {
        return Err(message!(ListLineTooLong, most = MOST_BYTES));
    }
    Ok(line)
}

/// The cards of `24 land, 36 spell`. Where there is a semicolon, commas belong to the names.
pub fn in_a_row(text: &str) -> Result<Vec<Entry>, Message> {
    let signs: &[char] = match text.contains([';', '；']) {
        true => &[';', '；'],
        false => &[',', '，', '、'],
    };
    let read = |part: &str| match counted(check_line(part)?) {
        Some((_, name)) if has_second_count(name) => {
            Err(message!(ListHasTwoCounts, text = quotable(part)))
        }
        Some((copies, rest)) => Ok(Entry::read(copies, rest)),
        None => Err(message!(DeckPartHasNoCount, text = quotable(part))),
    };
    let sentence = text.trim().trim_end_matches(['.', '。']);
    let parts = sentence.split(signs).map(str::trim);
    parts.filter(|part| !part.is_empty()).map(read).collect()
}

/// As in `5 red 3 blue`, where a comma was forgotten.
fn has_second_count(name: &str) -> bool {
    let is_word = |rest: &str| rest.starts_with(char::is_alphabetic);
    let has_count_at =
        |(start, _)| counted(&name[start + 1..]).is_some_and(|(_, rest)| is_word(rest));
    !name.starts_with('"') && name.match_indices(' ').any(has_count_at)
}

/// Whether a row of a spreadsheet goes on after the name. In a name, a space follows a comma,
/// unless that marks thousands, as in `100,000 Arrows`.
fn has_more_columns(name: &str) -> bool {
    let is_in_number = |rest: &str| rest.starts_with("000");
    let starts_cell = |rest: &str| !rest.starts_with(' ') && !is_in_number(rest);
    name.contains('\t') || name.split([',', ';']).skip(1).any(starts_cell)
}

/// The count and the rest of `4 Elk`, `4x Elk` or `Elk x4`.
pub fn counted(text: &str) -> Option<(usize, &str)> {
    let is_digit = |c: char| half_width(c).is_ascii_digit();
    let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
    // A count that is too large is refused with the deck's size.
    let number = |digits: &str| {
        let in_ascii: String = digits.chars().map(half_width).collect();
        in_ascii.parse().unwrap_or(usize::MAX)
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
    let is_parted = name.ends_with(|c: char| is_gap(c) || !c.is_ascii())
        || before.trim_end().ends_with(['×', '*']);
    (before.len() < text.len() && is_parted)
        .then(|| (number(&text[before.len()..]), name.trim_end()))
}

/// Without a printing in brackets before it.
fn without_leading_set(text: &str) -> &str {
    let bracketed = text.strip_prefix('[');
    match bracketed.and_then(|rest| rest.split_once("] ")) {
        Some((printing, name)) if printing.is_empty() || is_printing_note(printing) => name,
        _ => text,
    }
}

/// The text before its last note, and the categories that the note names.
fn last_note(text: &str) -> Option<(&str, &str)> {
    let between = |open: &str, close: char| text.strip_suffix(close)?.rsplit_once(open);
    // Forge has `Elk|ABC|1`, and `Elk+|ABC` for a foil.
    let at_bar = text.split_once('|');
    if let Some((rest, _)) = at_bar.filter(|(_, set)| !set.starts_with(' ')) {
        return Some((rest.trim_end_matches('+'), ""));
    }
    if let Some(categories) = between(" [", ']') {
        return Some(categories);
    }
    if let Some((rest, mark)) = between(" *", '*') {
        return Some((rest, if mark == "CMDR" { "commander" } else { "" }));
    }
    // Which picture it has, or whether it is owned.
    if let Some((rest, _)) = between(" <", '>').or(between(" ^", '^')) {
        return Some((rest, ""));
    }
    let before_foil = FOIL_MARKS.iter().find_map(|mark| text.strip_suffix(mark));
    let is_printing = |rest: &&str| rest.ends_with(|c: char| c.is_ascii_digit() || c == ']');
    if let Some(rest) = before_foil.filter(is_printing) {
        return Some((rest, ""));
    }
    // Deckstats has a comment after ` # `, in which a word with `!` is a tag.
    let (rest, words) = text.rsplit_once(" #")?;
    match words.split_once('!') {
        Some((before, tag)) if before.trim().is_empty() => Some((rest, tag)),
        _ if words.starts_with(' ') => Some((rest, "")),
        _ if words.starts_with(char::is_alphabetic) => Some((rest, words)),
        _ => None,
    }
}

/// `M21`, `ANB:112` or `ABC#310`.
fn is_printing_note(text: &str) -> bool {
    text.split([':', '#']).next().is_some_and(is_set_code)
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

/// Sets are such as `SVI`, `P-A`, `A2b` and `XYEnergy`. A basic energy may have `Energy`, or none.
pub fn without_bare_set(text: &str) -> Option<&str> {
    let (rest, number) = text.rsplit_once(' ')?;
    let (name, set) = rest.rsplit_once(' ')?;
    let is_number = number.contains(char::is_numeric) && number.chars().all(char::is_alphanumeric);
    let marks = set.matches(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
    let is_code = marks.count() > 1 || set.contains(char::is_numeric);
    match set {
        _ if !is_number => None,
        "Energy" if name.ends_with(set) => Some(name),
        "Energy" => Some(rest),
        _ => (is_code && set.len() <= LONGEST_SET_CODE).then_some(name),
    }
}
