//! Tables with a header: our `csv`, also after a spreadsheet has had it, and other people's.

use std::collections::HashSet;

use csv_core::Reader;
use itertools::Itertools;

use super::facts::{NUMBER_KEYS, OWNER_KEYS};
use super::fields::Contents;
use crate::game::{MAX_CARDS, MAX_HANDS};
use crate::records::raw::titles::{HandTitles, is_among};
use crate::records::raw::{Field, FieldKind, excerpt, words};
use crate::text::{FORMULA_STARTS, cells_of, splitter_for};

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// Beside the number and the owner, these columns say something of a row that is no card.
const MARK_KEYS: &str = "dealer vulnerable vul event";

/// A row with more cells is no header. It has room for a column a card, and for some more.
const MOST_COLUMNS: usize = 2 * MAX_CARDS;

/// A cell with more words is no title.
const MOST_TITLE_WORDS: usize = 4;

#[derive(Clone, PartialEq)]
pub struct Header {
    pub delimiter: char,
    pub titles: Vec<String>,
    /// 0 where the file has none, and its rows start with their numbers.
    pub line: u64,
    /// Whether it only counts the places of one list, and could be taken for a fresh deck.
    pub is_counting: bool,
}

impl Header {
    /// That of the table which starts with `first`, if the next line has as many cells.
    pub fn of(first: &str, line: u64, next: &str) -> Option<Self> {
        let parted_by = |delimiter| Self::parted_by(delimiter, first, line, next);
        let mut delimiters = DELIMITERS.into_iter().filter(|&mark| first.contains(mark));
        delimiters.find_map(parted_by)
    }

    fn parted_by(delimiter: char, first: &str, mut line: u64, next: &str) -> Option<Self> {
        let mut splitter = splitter_for(delimiter);
        let [mut titles, row] = [first, next].map(|text| cells(&mut splitter, text));
        let is_counting = counts_up(&titles) && !counts_up(&row);
        let filled = titles.iter().filter(|title| !title.is_empty()).count();
        let most_words = titles.iter().map(|title| title.split(' ').count()).max()?;
        let is_as_wide = (filled..=titles.len()).contains(&row.len()) && 2 * filled >= titles.len();

        if words::number(&titles[0]).is_some() && most_words > 1 {
            titles.fill(String::new());
            titles[0] = "number".to_owned();
            line = 0;
        } else if !is_as_wide || most_words > MOST_TITLE_WORDS {
            return None;
        }
        (2..=MOST_COLUMNS).contains(&titles.len()).then_some(Self {
            delimiter,
            titles,
            line,
            is_counting,
        })
    }

    /// Whether it is surely one, as it is if most of its titles name hands or facts.
    pub fn is_sure(&self, hands: &HandTitles) -> bool {
        let named = self.titles.iter().flat_map(|one| hands.owner(one)).count();
        let facts = self.titles.iter().filter(|title| is_fact(title)).count();
        let are_most = named > 1 && 2 * (named + facts) > self.titles.len();
        self.is_counting || (are_most && self.titles.iter().duplicates().all(String::is_empty))
    }

    /// Whether most of its titles are numbers, or words that come again in these rows, as a first
    /// deal's cards do.
    pub fn is_like(&self, rows: &[&str]) -> bool {
        let cells = rows.iter().flat_map(|row| row.split(self.delimiter));
        let words: HashSet<&str> = cells.flat_map(str::split_whitespace).collect();
        let recurs = |title: &str| title.split(' ').all(|word| words.contains(word));
        let is_value = |title: &&String| words::number(title).is_some() || recurs(title);
        2 * self.titles.iter().filter(is_value).count() > self.titles.len()
    }

    /// The titles of the columns that may each hold a list of cards.
    pub fn open_titles(&self) -> impl Iterator<Item = &str> {
        let is_open = |title: &&str| !is_fact(title) && words::owner_and_suit(title).is_none();
        let titles = self.titles.iter().map(String::as_str).filter(is_open);
        titles.filter(|title| !title.is_empty() && !self.is_counting)
    }

    /// `None` if the line is no row. It may well start with a `#`, as a spreadsheet's `#N/A` does,
    /// but a comment is narrower.
    pub fn row(&self, splitter: &mut Reader, text: &str, line: u64) -> Option<Vec<String>> {
        let cells = cells(splitter, text);
        let is_comment = text.starts_with(['#', '%']) && cells.len() < self.titles.len();
        (cells.len() > 1 && !is_comment && line >= self.line).then_some(cells)
    }

    /// `None` for a row with more cells than the header.
    pub fn contents<'a>(&self, cells: &[String], phrases: &'a [String]) -> Option<Contents<'a>> {
        let titles = &self.titles;
        if self.is_counting {
            return Contents::of(&cells.join(","), phrases);
        }
        let cell_at = |column: usize| cells.get(column).map_or("", String::as_str);
        let owner = titles.iter().position(|title| is_among(title, OWNER_KEYS));
        let owner = excerpt(owner.map_or("", cell_at));
        // In hold'em, `Board` is also a hand's title.
        let number = titles.iter().position(|title| is_among(title, NUMBER_KEYS));
        let number = number.filter(|&column| !cell_at(column).contains([' ', ',']));
        let mut contents = Contents::new(phrases);
        contents.facts.add("board", number.map_or("", cell_at));
        // A short row lacks its last hands, but it takes no time for every column that it lacks.
        for (column, title) in titles.iter().enumerate().take(cells.len() + MAX_HANDS) {
            let title = &excerpt(title);
            if !is_among(title, NUMBER_KEYS) {
                contents.facts.add(title, cell_at(column));
            }
            if number != Some(column) && !is_among(title, OWNER_KEYS) && !is_among(title, MARK_KEYS)
            {
                let mut place = Field::empty_hand(format!("{owner} {title}").trim());
                place.path.clone_from(title);
                place.kind = FieldKind::Column;
                contents.add_text(cell_at(column), &place)?;
            }
        }
        let fits = cells.iter().skip(titles.len()).all(String::is_empty);
        fits.then_some(contents)
    }
}

fn cells(splitter: &mut Reader, line: &str) -> Vec<String> {
    cells_of(splitter, line, |cell| {
        // The apostrophe is what keeps a cell from being a formula.
        let formula = cell.trim().strip_prefix('\'');
        let formula = formula.filter(|rest| rest.starts_with(FORMULA_STARTS));
        formula.unwrap_or(cell.trim())
    })
}

/// From 0 or from 1, and past an empty corner.
fn counts_up(cells: &[String]) -> bool {
    let filled = cells.iter().filter(|cell| !cell.is_empty()).collect_vec();
    let counted = |first: usize| (first..first + filled.len()).map(|number| number.to_string());
    filled.len() > 2 && (0..=1).any(|first| counted(first).eq(filled.iter().copied().cloned()))
}

fn is_fact(title: &str) -> bool {
    let kinds = [NUMBER_KEYS, OWNER_KEYS, MARK_KEYS];
    kinds.iter().any(|keys| is_among(title, keys))
}
