//! Tables with a hand in each of some columns: our `csv`, also after a spreadsheet has had it.

use csv_core::ReaderBuilder;
use itertools::Itertools;

use super::facts::board_name;
use super::find::Finder;
use super::hints::ReadHints;
use super::suit_columns::SuitColumns;
use super::tree;
use crate::dealing::BoardName;
use crate::game::{Game, MAX_HANDS, Seat, Vulnerability};
use crate::records::input::{Lines, Skipped};
use crate::records::judge::OwnNumbering;
use crate::records::judge::seats::plain_name;
use crate::records::raw::{CardGroup, CardToken, RawRecord, by_suit, excerpt, words};
use crate::text::{MOST_COLUMNS, cells_of};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// A cell holds cards if it has half as many as words, counting at most this many words.
const TELLING_WORDS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum ColumnKind {
    Number,
    Dealer,
    Vulnerable,
    Event,
    /// Whose hand the row is.
    Seat,
    /// A hand, or a whole deal.
    Cards,
    Other,
}

pub struct TableReader {
    splitter: csv_core::Reader,
    delimiter: char,
    /// Empty if the file has none.
    header: Vec<String>,
    suit_columns: Option<SuitColumns>,
    columns: Vec<ColumnKind>,
}

/// The cells of a row, without the marks that no French card has.
fn split(splitter: &mut csv_core::Reader, line: &str) -> Vec<String> {
    // The apostrophe is what keeps a cell from being a formula.
    cells_of(splitter, line, |cell| {
        cell.trim().trim_matches('"').trim_start_matches('\'')
    })
}

/// What a header says of its column, if it is not a hand's.
fn titled(title: &str) -> Option<ColumnKind> {
    match title.to_ascii_lowercase().as_str() {
        "number" | "board" | "deal" | "no" | "no." | "#" => Some(ColumnKind::Number),
        "dealer" => Some(ColumnKind::Dealer),
        "vulnerable" | "vul" => Some(ColumnKind::Vulnerable),
        "event" => Some(ColumnKind::Event),
        "seat" | "player" | "position" | "direction" => Some(ColumnKind::Seat),
        _ => None,
    }
}

pub fn is_number_title(title: &str) -> bool {
    titled(title) == Some(ColumnKind::Number)
}

/// The groups of cards in a cell, unless it is mostly something else.
fn groups_in(cell: &str, own: Option<&OwnNumbering>) -> Vec<CardGroup> {
    let groups = Finder::groups_in(cell, own);
    let tokens: Vec<&CardToken> = groups.iter().flat_map(|group| &group.tokens).collect();
    let is_lone_number = matches!(tokens[..], [CardToken::Number(_)]);
    if is_lone_number || 2 * tokens.len() < cell.split_whitespace().count().min(TELLING_WORDS) {
        return Vec::new();
    }
    groups
}

impl TableReader {
    /// A reader, if `row` is a row of such a table. `above` is the line above it.
    pub fn of(row: &str, above: &str, hints: &ReadHints, skipped: &mut Skipped) -> Option<Self> {
        if row.starts_with(tree::opens) {
            return None;
        }
        let mut delimiters = DELIMITERS.iter().filter(|byte| row.bytes().contains(*byte));
        delimiters.find_map(|&delimiter| Self::parted_by(delimiter, row, above, hints, skipped))
    }

    fn parted_by(
        delimiter: u8,
        row: &str,
        above: &str,
        hints: &ReadHints,
        skipped: &mut Skipped,
    ) -> Option<Self> {
        let mut splitter = ReaderBuilder::new().delimiter(delimiter).build();
        let mut cells = split(&mut splitter, row);
        let mut titles = split(&mut splitter, above);
        let suit_columns = SuitColumns::of(&titles);
        if let Some(suit_columns) = &suit_columns {
            cells = suit_columns.cells(&cells);
            titles = suit_columns.titles(&titles);
        }
        let cards_in = |cell: &String| -> usize {
            let groups = groups_in(cell, hints.numbering.as_ref());
            groups.iter().map(|group| group.tokens.len()).sum()
        };
        let with_cards = cells.iter().filter(|cell| cards_in(cell) > 0).count();
        let with_hands = cells.iter().filter(|cell| cards_in(cell) > 1).count();

        let has_number_title =
            titles.len() > 1 && titles.iter().any(|title| is_number_title(title));
        let is_name = |title: &&String| !title.is_empty() && cards_in(title) == 0;
        let names = titles.iter().filter(is_name).count();
        let is_above_a_row = titles.iter().any(|title| cards_in(title) > 0);
        // A spreadsheet leaves the corner above its row numbers empty.
        let names_the_columns = !is_above_a_row && names > 1 && names + 1 >= cells.len();
        let has_header = has_number_title || names_the_columns || suit_columns.is_some();

        let is_our_csv = has_number_title && (1..=MAX_HANDS).contains(&with_cards);
        let is_plain_row = with_hands > 1 && !row.contains(['|', '[', '{', '(', ':', '=']);
        let is_under_names = has_header && with_hands > 0 && (names > 1 || suit_columns.is_some());
        if !(is_our_csv || is_plain_row || is_under_names) {
            return None;
        }
        let header = if has_header { titles } else { Vec::new() };
        Some(Self {
            splitter,
            delimiter: delimiter.into(),
            columns: columns(&header, &cells, hints, skipped),
            header,
            suit_columns,
        })
    }

    pub fn has_header(&self) -> bool {
        !self.header.is_empty()
    }

    /// A row may well start with a `#`, as in a spreadsheet's `#N/A`.
    pub fn is_row(&self, text: &str) -> bool {
        text.contains(self.delimiter)
            && !(text.starts_with(['#', '%'])
                && text.split(self.delimiter).count() < self.columns.len())
    }

    /// `None` for a row with no deal, such as the header again in joined files.
    pub fn read(
        &mut self,
        lines: &Lines,
        own: Option<&OwnNumbering>,
        skipped: &mut Skipped,
    ) -> Option<Box<RawRecord>> {
        let mut cells = split(&mut self.splitter, lines.line());
        let is_header_of_suits = self.suit_columns.is_some() && SuitColumns::of(&cells).is_some();
        if cells == self.header || is_header_of_suits {
            return None;
        }
        if let Some(suit_columns) = &self.suit_columns {
            cells = suit_columns.cells(&cells);
        }
        let line = lines.number();
        let mut record = RawRecord::at(line);
        let mut seat = None;
        for (column, &kind) in self.columns.iter().enumerate() {
            let cell = cells.get(column).map_or("", String::as_str);
            let title = self.header.get(column).map_or("", String::as_str);
            match kind {
                ColumnKind::Cards => match by_suit::find_pbn(cell) {
                    Some(deal) => by_suit::read_pbn(deal, &mut record),
                    None => record.groups.extend(hand_in(cell, title, own)),
                },
                _ if cell.is_empty() => {}
                ColumnKind::Number => record.name = Some(board_name(cell)),
                ColumnKind::Dealer => {
                    record.marks.dealer = skipped.value(cell, line, Seat::from_text)
                }
                ColumnKind::Vulnerable => {
                    record.marks.vulnerable = skipped.value(cell, line, Vulnerability::from_text)
                }
                ColumnKind::Event => record.provenance.occasion.event = Some(cell.to_owned()),
                ColumnKind::Seat => seat = Some(cell),
                ColumnKind::Other => {}
            }
        }
        if let (Some(seat), [hand]) = (seat, &mut record.groups[..]) {
            hand.label = seat.to_owned();
        }
        let is_known = |token: &CardToken| !matches!(token, CardToken::Unknown(_));
        let has_cards = record.tokens().any(is_known) || !record.cards.deal.cards().is_empty();
        if !has_cards && !matches!(record.name, Some(BoardName::Number(_))) {
            skipped.text.add(line);
            return None;
        }
        let mut surplus = cells.iter().skip(self.columns.len());
        if surplus.any(|cell| !cell.is_empty()) {
            record.give_up_on(lines.line());
        }
        Some(record)
    }
}

/// A cell that should hold cards: one group, or several where it holds a whole deal.
fn hand_in(cell: &str, title: &str, own: Option<&OwnNumbering>) -> Vec<CardGroup> {
    // Between bars, a stray word counts as a faulty card.
    let mut groups = groups_in(&format!("{cell} |"), own);
    if groups.is_empty() {
        let token = |word: &str| {
            words::number(word).map_or_else(|| CardToken::Unknown(excerpt(word)), CardToken::Number)
        };
        let words = cell.split_whitespace().take(MOST_COLUMNS);
        groups.push(CardGroup {
            tokens: words.map(token).collect(),
            ..CardGroup::default()
        });
    }
    let is_one_hand = groups.len() == 1;
    for group in &mut groups {
        group.field = title.to_owned();
        if is_one_hand {
            group.label.clone_from(&group.field);
        }
    }
    groups
}

fn columns(
    header: &[String],
    row: &[String],
    hints: &ReadHints,
    skipped: &mut Skipped,
) -> Vec<ColumnKind> {
    let named = hints.game.as_ref();
    let games = named.map_or(Game::all_built_in(), std::slice::from_ref);
    let names_hand = |title: &str| {
        let mut hands = games.iter().flat_map(Game::hands);
        // There may be more players than the game's file has.
        let stem = |name: &str| plain_name(name.trim_end_matches(char::is_numeric));
        hands.any(|hand| stem(hand.name()) == stem(title))
    };
    let has_cards = |value: &str| {
        !groups_in(value, hints.numbering.as_ref()).is_empty() || by_suit::find_pbn(value).is_some()
    };
    // Where hands stand under their names, one odd cell must not cost a hand its column.
    let is_hand = |(title, value): (&String, &String)| names_hand(title) && has_cards(value);
    let has_named_hands = header.iter().zip(row).any(is_hand);
    let mut columns = Vec::new();
    for column in 0..header.len().max(row.len()) {
        let title = header.get(column).map_or("", String::as_str);
        let value = row.get(column).map_or("", String::as_str);
        let kind = match titled(title) {
            _ if has_cards(value) || (names_hand(title) && value.is_empty()) => ColumnKind::Cards,
            Some(ColumnKind::Number) if columns.contains(&ColumnKind::Number) => ColumnKind::Other,
            Some(kind) => kind,
            None if has_named_hands && names_hand(title) && header.iter().all_unique() => {
                ColumnKind::Cards
            }
            None if header.is_empty() && column == 0 => ColumnKind::Number,
            None if header.is_empty() && value.is_empty() => ColumnKind::Cards,
            None => ColumnKind::Other,
        };
        if kind == ColumnKind::Other && !(title.is_empty() && value.is_empty()) {
            skipped.columns.push(if title.is_empty() {
                (column + 1).to_string()
            } else {
                excerpt(title)
            });
        }
        columns.push(kind);
    }
    columns
}
