//! A deck list saved from a spreadsheet, with a title over each column.

use csv_core::ReaderBuilder;
use itertools::{Itertools, iproduct};

use super::entry::{Entry, counted};
use super::heading::{Section, is_kind_of_card};
use super::line::ListLine;
use crate::game::GameError;
use crate::text::{cells_of, message, printable};

const DELIMITERS: [u8; 3] = *b",;\t";
/// The titles may stand under a caption, or under Excel's `sep=,`.
const MOST_ROWS_ABOVE: usize = 8;
const COUNT_TITLES: [&str; 8] = [
    "count", "quantity", "qty", "copies", "数量", "數量", "张数", "張數",
];
const NAME_TITLES: [&str; 7] = ["name", "card", "card name", "名称", "名稱", "牌名", "卡名"];
const CATEGORY_TITLES: [&str; 6] = ["type", "category", "board", "section", "类别", "類別"];
/// Such a column says `Yes` or `No`.
const SIDEBOARD_TITLES: [&str; 1] = ["sideboarded"];

/// Where a row has its count, its name and its categories.
pub struct Sheet {
    splitter: csv_core::Reader,
    title_row: usize,
    count: usize,
    name: usize,
    categories: Vec<usize>,
    sideboard: Option<usize>,
}

impl Sheet {
    /// `None` for any other list.
    pub fn of(texts: &[&str]) -> Option<Self> {
        let above_cards = texts
            .iter()
            .take(MOST_ROWS_ABOVE)
            .take_while(|text| counted(text).is_none());
        let mut trials = iproduct!(above_cards.enumerate(), DELIMITERS);
        trials.find_map(|((row, text), delimiter)| Self::with_titles(text, row, delimiter))
    }

    fn with_titles(text: &str, title_row: usize, delimiter: u8) -> Option<Self> {
        let mut splitter = ReaderBuilder::new().delimiter(delimiter).build();
        let titles = cells_of(&mut splitter, &text.to_lowercase(), str::trim);
        let columns = |known: &'static [&str]| {
            titles
                .iter()
                .positions(|title| known.contains(&title.as_str()))
        };
        Some(Self {
            splitter,
            title_row,
            count: columns(&COUNT_TITLES).next()?,
            name: columns(&NAME_TITLES).next()?,
            categories: columns(&CATEGORY_TITLES).collect(),
            sideboard: columns(&SIDEBOARD_TITLES).next(),
        })
    }

    pub fn read_all(mut self, texts: &[&str]) -> Result<Vec<ListLine>, GameError> {
        let mut lines = vec![ListLine::Remark; self.title_row + 1];
        for (place, &text) in texts.iter().enumerate().skip(lines.len()) {
            let no_card = || {
                GameError::on_line(
                    place + 1,
                    message!(ListRowHasNoCard, text = printable(text)),
                )
            };
            lines.push(self.read(text).ok_or_else(no_card)?);
        }
        Ok(lines)
    }

    fn read(&mut self, text: &str) -> Option<ListLine> {
        let cells = cells_of(&mut self.splitter, text, str::trim);
        if cells.iter().all(String::is_empty) {
            return Some(ListLine::Remark);
        }
        let name = cells.get(self.name).filter(|name| !name.is_empty())?;
        let mut entry = Entry {
            copies: cells.get(self.count)?.parse().ok()?,
            name: name.clone(),
            ..Entry::default()
        };
        let category_cells = self
            .categories
            .iter()
            .filter_map(|&column| cells.get(column));
        for category in category_cells.flat_map(|cell| categories_in(cell)) {
            entry.add_category(category);
        }
        let sideboard = self.sideboard.and_then(|column| cells.get(column));
        if sideboard.is_some_and(|cell| cell.eq_ignore_ascii_case("yes")) {
            entry.section = Some(Section::Sideboard);
        }
        Some(ListLine::Entry(entry))
    }
}

/// Of `Basic Land — Forest`, people count the `land`. Any other cell is one category.
fn categories_in(cell: &str) -> Vec<&str> {
    let words = cell.split_whitespace();
    let kinds = words.filter(|word| is_kind_of_card(word)).collect_vec();
    if kinds.is_empty() { vec![cell] } else { kinds }
}
