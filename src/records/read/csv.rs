//! Reading our `csv`, also after a spreadsheet has had it.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::record::{Record, Skipped, excerpt};
use super::{BoardName, Seat, Vulnerability, line};
use crate::game::Game;

pub const DELIMITERS: [u8; 4] = *b",;\t|";
const MOST_COLUMNS: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Number,
    Dealer,
    Vulnerable,
    Hand,
    Other,
}

pub struct CsvReader {
    splitter: Splitter,
    header: Vec<String>,
    columns: Vec<Column>,
    /// The hands' columns, in the order that the game lists them.
    hands: Vec<usize>,
}

pub struct Splitter(Box<csv_core::Reader>);

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self(Box::new(ReaderBuilder::new().delimiter(delimiter).build()))
    }

    pub fn cells(&mut self, line: &str) -> Vec<String> {
        self.0.reset();
        let mut input = line.as_bytes();
        let mut output = vec![0; line.len() + 1];
        let mut length = 0;
        let mut cells = Vec::new();
        while cells.len() < MOST_COLUMNS {
            let (result, read, written) = self.0.read_field(input, &mut output[length..]);
            input = &input[read..];
            length += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    let cell = String::from_utf8_lossy(&output[..std::mem::take(&mut length)]);
                    // The apostrophe is what keeps a cell from being a formula.
                    cells.push(
                        cell.trim()
                            .trim_matches('"')
                            .trim_start_matches('\'')
                            .to_owned(),
                    );
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => break,
            }
        }
        cells
    }
}

/// What a header says of its column, if it is not a hand's.
fn titled(title: &str) -> Option<Column> {
    match title.to_ascii_lowercase().as_str() {
        "number" | "board" | "deal" | "no" | "no." | "#" => Some(Column::Number),
        "dealer" => Some(Column::Dealer),
        "vulnerable" | "vul" => Some(Column::Vulnerable),
        _ => None,
    }
}

pub fn is_header(cells: &[String]) -> bool {
    cells.len() > 1
        && cells
            .iter()
            .any(|cell| titled(cell) == Some(Column::Number))
}

/// How many cards a cell holds, unless it is mostly something else.
pub fn cards_in(cell: &str) -> usize {
    let cards = line::words(cell).filter(|word| line::is_card(word)).count();
    if 2 * cards >= line::words(cell).count() {
        cards
    } else {
        0
    }
}

/// So that `Player 1`, `PLAYER_1` and `player1` are one name.
pub fn plain_name(name: &str) -> String {
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

impl CsvReader {
    /// `games` are those whose hands the header may name.
    pub fn new(
        mut splitter: Splitter,
        header: Vec<String>,
        first_row: &str,
        games: &[Game],
        skipped: &mut Skipped,
    ) -> Self {
        let row = splitter.cells(first_row);
        let place_in = |game: &Game, title: &str| {
            game.hands()
                .iter()
                .position(|hand| plain_name(hand.name()) == plain_name(title))
        };
        let cell = |cells: &[String], column: usize| cells.get(column).cloned().unwrap_or_default();
        let mut columns = Vec::new();
        for column in 0..header.len().max(row.len()) {
            let title = cell(&header, column);
            let value = cell(&row, column);
            let is_hand =
                cards_in(&value) > 0 || games.iter().any(|game| place_in(game, &title).is_some());
            columns.push(match titled(&title) {
                _ if is_hand && line::number(&value).is_none() => Column::Hand,
                Some(Column::Number) if columns.contains(&Column::Number) => Column::Other,
                Some(kind) => kind,
                None if header.is_empty() && column == 0 => Column::Number,
                None if header.is_empty() && value.is_empty() => Column::Hand,
                None => Column::Other,
            });
            if columns[column] == Column::Other && !(title.is_empty() && value.is_empty()) {
                skipped.columns.push(if title.is_empty() {
                    (column + 1).to_string()
                } else {
                    excerpt(&title)
                });
            }
        }
        let mut hands: Vec<usize> = (0..columns.len())
            .filter(|&column| columns[column] == Column::Hand)
            .collect();
        let names_all = |game: &&Game| {
            hands
                .iter()
                .all(|&column| place_in(game, &cell(&header, column)).is_some())
        };
        if let Some(game) = games.iter().find(names_all) {
            hands.sort_by_key(|&column| place_in(game, &cell(&header, column)));
        }
        Self {
            splitter,
            header,
            columns,
            hands,
        }
    }

    pub fn names(&self) -> Vec<String> {
        self.hands
            .iter()
            .filter_map(|&column| self.header.get(column).cloned())
            .collect()
    }

    /// Whether the line was a deal's, and not the header again as in joined files.
    pub fn read(&mut self, text: &str, record: &mut Record, skipped: &mut Skipped) -> bool {
        let cells = self.splitter.cells(text);
        if cells == self.header {
            return false;
        }
        for (column, cell) in cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
        {
            match self.columns.get(column) {
                Some(Column::Number) => {
                    let whole = line::number(cell).map(|number| number.to_string());
                    record.name = Some(BoardName::from_text(whole.as_ref().unwrap_or(cell)));
                }
                Some(Column::Dealer) => {
                    record.dealer = skipped.value(cell, record.line, Seat::from_text)
                }
                Some(Column::Vulnerable) => {
                    record.vulnerable = skipped.value(cell, record.line, Vulnerability::from_text)
                }
                Some(Column::Hand | Column::Other) => {}
                None => record
                    .problems
                    .push(super::Problem::Unreadable(excerpt(cell))),
            }
        }
        for &column in &self.hands {
            line::read_hand(
                line::words(cells.get(column).map_or("", String::as_str)),
                record,
            );
        }
        if record.deal.cards().is_empty()
            && (!record.problems.is_empty() || !matches!(record.name, Some(BoardName::Number(_))))
        {
            record.name = None;
            record.give_up_on(text);
        }
        true
    }
}
