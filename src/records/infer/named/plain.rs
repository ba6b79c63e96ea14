//! Cuts text without quoted lists into groups of words: at bars, brackets, labels and delimiters.

use csv_core::ReaderBuilder;

use super::WordGroup;
use crate::game::MAX_HANDS;
use crate::records::infer::sample::WIDEST_MARGIN;
use crate::text::{FORMULA_STARTS, cells_of, without_quotes};

/// The strongest first: a cell between tabs may well hold commas.
const DELIMITERS: [u8; 4] = *b"\t,;|";
const CHINESE_DELIMITERS: [char; 3] = ['，', '、', '；'];
const LABEL_ENDS: [char; 3] = [':', '：', '='];
/// A cell with more words holds a hand, and not one name.
const MOST_WORDS_IN_A_NAME: usize = 6;
/// What the `line` format writes between hands, and for an empty one.
pub const BAR: &str = " | ";
pub const EMPTY_HAND: &str = "-";

/// Cuts rows at their delimiter, with quotes as CSV has them.
pub struct CellSplitter([csv_core::Reader; DELIMITERS.len()]);

impl CellSplitter {
    pub fn new() -> Self {
        Self(DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build()))
    }

    /// Cuts at the commonest delimiter. `None` if the text has none.
    pub fn cells(&mut self, text: &str) -> Option<Vec<String>> {
        let text = text.replace(CHINESE_DELIMITERS, ",");
        // In a code such as `Jace,_the_Wise` a comma is part of the name, and a `BAR` parts hands.
        let is_cut = |pair: &&[u8]| pair[1] != b'_' && *pair != b"| ";
        let count = |delimiter: u8| {
            let pairs = text.as_bytes().windows(2).filter(is_cut);
            pairs.filter(|pair| pair[0] == delimiter).count()
        };
        let counts = DELIMITERS.map(count);
        let most = counts.into_iter().max().filter(|&most| most > 0)?;
        let place = counts.iter().position(|&count| count == most)?;
        let cells = cells_of(&mut self.0[place], &text, trimmed);
        Some(with_whole_brackets(cells))
    }

    /// Cuts a row that starts with its number. The sign after that is the delimiter, however many
    /// others the names hold.
    pub fn row(&mut self, text: &str) -> Vec<String> {
        let place_of = |sign: char| DELIMITERS.iter().position(|&own| char::from(own) == sign);
        let is_delimiter =
            |sign: &char| place_of(*sign).is_some() || CHINESE_DELIMITERS.contains(sign);
        match text.chars().find(is_delimiter).and_then(place_of) {
            Some(place) => cells_of(&mut self.0[place], text, trimmed),
            None => self.cells(text).unwrap_or_default(),
        }
    }

    pub fn groups(&mut self, text: &str) -> Vec<WordGroup> {
        let mut groups: Vec<WordGroup> = Vec::new();
        for part in text.split(['[', ']']).flat_map(|part| part.split(BAR)) {
            let mut own = self.groups_between_marks(part);
            // A label with nothing after it is that of the next bracket.
            let is_only_label =
                |last: &mut WordGroup| last.words.is_empty() && !last.label.is_empty();
            if let Some(first) = own.first_mut().filter(|first| first.label.is_empty())
                && let Some(before) = groups.pop_if(is_only_label)
            {
                first.label = before.label;
            }
            groups.append(&mut own);
        }
        groups
    }

    fn groups_between_marks(&mut self, text: &str) -> Vec<WordGroup> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == ',');
        let Some(mut cells) = self.cells(text) else {
            return words_by_label(text);
        };
        if are_hands(&cells) {
            return cells.iter().flat_map(|cell| words_by_label(cell)).collect();
        }
        cells.retain(|cell| !cell.is_empty());
        let mut group = WordGroup::default();
        if let Some(first) = cells.first_mut()
            && let Some((label, name)) = split_label(first)
        {
            group.label = label.to_owned();
            *first = name.to_owned();
        }
        cells.retain(|cell| !cell.is_empty());
        group.words = cells;
        vec![group]
    }
}

/// Joins what a comma parted inside a card such as `(5, 5)` or `Card { colour: Red, value: 5 }`.
/// A few long brackets are hands, and stay cut.
fn with_whole_brackets(cells: Vec<String>) -> Vec<String> {
    let mut whole: Vec<String> = Vec::new();
    let mut is_open = false;
    for cell in &cells {
        match whole.last_mut().filter(|_| is_open) {
            Some(card) => *card += &format!(", {cell}"),
            None => whole.push(cell.clone()),
        }
        let opened = cell.rfind(['(', '{']);
        let closed = cell.rfind([')', '}']);
        if opened != closed {
            is_open = opened > closed;
        }
    }
    if whole.len() > MAX_HANDS && !is_open {
        whole
    } else {
        cells
    }
}

/// A name may have quotes and apostrophes of its own, so only those of the table are taken off.
fn trimmed(cell: &str) -> &str {
    // CSV takes quotes for the cell's only right after the delimiter, and people write `"a", "b"`.
    let cell = match cell.strip_prefix(' ') {
        Some(spaced) => without_quotes(spaced.trim()),
        None => cell.trim(),
    };
    let formula = cell
        .strip_prefix('\'')
        .filter(|rest| rest.starts_with(FORMULA_STARTS));
    formula.unwrap_or(cell)
}

/// Whether each cell holds a list of cards, and not one card.
pub fn are_hands(cells: &[String]) -> bool {
    let is_long = |cell: &String| {
        let cards = split_label(cell).map_or(cell.as_str(), |(_, cards)| cards);
        cards.split_whitespace().count() > MOST_WORDS_IN_A_NAME
    };
    cells.len() <= MAX_HANDS + WIDEST_MARGIN && cells.iter().any(is_long)
}

/// `deck: a` or `deck=a`, but no time of day, no code such as `Circle:_Red`, and no field of a card
/// such as `Card { value: 5 }`.
fn split_label(text: &str) -> Option<(&str, &str)> {
    text.rmatch_indices(LABEL_ENDS).find_map(|(place, mark)| {
        let (label, rest) = (&text[..place], &text[place + mark.len()..]);
        let is_time =
            mark == ":" && label.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric);
        let is_in_card = rest.starts_with('_') || (label.contains('{') && rest.contains('}'));
        (!is_time && !is_in_card).then(|| (label.trim(), rest.trim()))
    })
}

/// Words between spaces. Each label starts a group.
pub fn words_by_label(text: &str) -> Vec<WordGroup> {
    let words = || text.split_whitespace();
    // Cards such as `red:5` all have a mark inside.
    let marked = words()
        .filter_map(split_label)
        .filter(|(_, rest)| !rest.is_empty());
    let are_marks_in_cards = 2 * marked.count() > words().count();
    let mut groups = Vec::new();
    let mut open = WordGroup::default();
    for word in words() {
        let is_label = |&(_, rest): &(&str, &str)| rest.is_empty() || !are_marks_in_cards;
        let Some((label, rest)) = split_label(word).filter(is_label) else {
            open.words.push(word.to_owned());
            continue;
        };
        // `Player 2:` is one label.
        let is_number = label.chars().all(char::is_numeric);
        let label = match open.words.pop_if(|_| is_number) {
            Some(title) => format!("{title} {label}"),
            None => label.to_owned(),
        };
        groups.push(std::mem::take(&mut open));
        open.label = label;
        open.words
            .extend((!rest.is_empty()).then(|| rest.to_owned()));
    }
    groups.push(open);
    groups.retain(|group| *group != WordGroup::default());
    for group in &mut groups {
        group.words.retain(|word| word != EMPTY_HAND);
    }
    groups
}
