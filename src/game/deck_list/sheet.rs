//! A deck list saved from a spreadsheet, with a title over each column.

use itertools::{Itertools, iproduct};

use super::entry::{Entry, counted};
use super::heading::{Section, is_kind_of_card, is_total, section_named, tags_of};
use super::line::ListLine;
use crate::text::{Message, cells_of, is_among, message, quotable, splitter_for};

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// The titles may stand under a caption, or under Excel's `sep=,`.
const MOST_ROWS_ABOVE: usize = 8;
const COUNT_TITLES: &str = "count quantity qty copies amount 数量 數量 张数 張數";
const NAME_TITLES: &str = "name card cardname 名称 名稱 牌名 卡名";
const CATEGORY_TITLES: &str = "type category categories section zone 类别 類別 类型 類型";
/// Whatever it names is a section.
const BOARD_TITLE: &str = "board";
/// A column of these titles, or of a section's, says yes or no.
const SIDEBOARD_TITLES: &str = "sideboarded issideboard insideboard";
const YES: &str = "yes y true 1 x 是";
const NO: &str = "no n false 0 否";

/// Where a row has its count, its name and its categories.
pub struct Sheet {
    splitter: csv_core::Reader,
    title_row: usize,
    count: usize,
    name: usize,
    categories: Vec<usize>,
    board: Option<usize>,
    /// Those that say whether a card is in a section.
    marks: Vec<(usize, Section)>,
}

impl Sheet {
    /// `None` for any other list.
    pub fn of(texts: &[&str]) -> Option<Self> {
        let first_rows = texts.iter().take(MOST_ROWS_ABOVE);
        let above_cards = first_rows.take_while(|text| counted(text).is_none());
        let mut trials = iproduct!(above_cards.enumerate(), DELIMITERS);
        trials.find_map(|((row, text), delimiter)| Self::with_titles(text, row, delimiter))
    }

    fn with_titles(text: &str, title_row: usize, delimiter: char) -> Option<Self> {
        let mut splitter = splitter_for(delimiter);
        let titles = cells_of(&mut splitter, &text.replace([' ', '_'], ""), str::trim);
        let columns = |known| titles.iter().positions(move |title| is_among(title, known));
        let mark = |(column, title): (usize, &String)| match section_named(title) {
            Some(Section::Deck) => None,
            None => is_among(title, SIDEBOARD_TITLES).then_some((column, Section::Sideboard)),
            Some(section) => Some((column, section)),
        };
        Some(Self {
            splitter,
            title_row,
            count: columns(COUNT_TITLES).next()?,
            name: columns(NAME_TITLES).next()?,
            categories: columns(CATEGORY_TITLES).collect(),
            board: columns(BOARD_TITLE).next(),
            marks: titles.iter().enumerate().filter_map(mark).collect(),
        })
    }

    pub fn read(&mut self, row: usize, text: &str) -> Result<ListLine, Message> {
        let cells = cells_of(&mut self.splitter, text, str::trim);
        if row <= self.title_row || cells.iter().all(String::is_empty) {
            return Ok(ListLine::Remark);
        }
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        let copies = count_in(cell(self.count)).filter(|_| !cell(self.name).is_empty());
        let copies = copies.ok_or_else(|| message!(ListRowHasNoCard, text = quotable(text)))?;
        let mut entry = Entry::read(copies, cell(self.name));
        entry.is_bare = is_total(&entry.name);
        let category_cells = self.categories.iter().copied().map(cell);
        for category in category_cells.flat_map(categories_in) {
            match section_named(category) {
                Some(Section::Deck) => {}
                Some(section) => entry.section = Some(section),
                None if category.is_empty() => {}
                None => entry.tags.extend(tags_of(category)),
            }
        }
        if let Some(board) = self.board.map(cell).filter(|board| !board.is_empty()) {
            entry.section = section_named(board).or(Some(Section::Maybeboard));
        }
        for &(column, section) in &self.marks {
            let mark = cell(column);
            if is_among(mark, YES) {
                entry.section = Some(section);
            } else if !mark.is_empty() && !is_among(mark, NO) {
                return Err(message!(ListNeedsYesOrNo, text = quotable(mark)));
            }
        }
        Ok(ListLine::Entry(entry))
    }
}

/// A spreadsheet may write 16 as `16.0`, and a player as `16x`.
fn count_in(cell: &str) -> Option<usize> {
    let (whole, decimals) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    let is_whole = matches!(decimals, "" | "0" | "00");
    whole.trim_matches('x').parse().ok().filter(|_| is_whole)
}

/// Of `Basic Land — Forest`, people count the `land`. Any other cell has its categories
/// between commas.
fn categories_in(cell: &str) -> Vec<&str> {
    let words = cell.split_whitespace();
    let kinds = words.filter(|word| is_kind_of_card(word)).collect_vec();
    if kinds.is_empty() {
        cell.split(',').map(str::trim).collect()
    } else {
        kinds
    }
}
