//! One record after another from a file of a known format, not yet judged.

use std::io::Read;

use super::csv::CsvReader;
use super::json::JsonReader;
use super::lines::{Lines, MAX_LINE_BYTES};
use super::pbn::PbnReader;
use super::record::{Notation, Record, Skipped};
use super::{ReadError, holding, line, sniff};
use crate::game::Game;

/// How `dealer` starts the lines of statistics after its deals.
const DEALER_STATISTICS: [&str; 4] = [
    "generated ",
    "produced ",
    "initial random seed",
    "time needed",
];

pub enum Syntax {
    Pbn(Box<PbnReader>),
    Json(JsonReader),
    Rows(RowFormat),
}

/// A format with a deal on each line.
pub enum RowFormat {
    Line,
    PbnLine,
    Csv(CsvReader),
    /// The output of `deal -l`.
    Deal,
    /// The output of `dealer`'s `printoneline`.
    Dealer,
    Deck(Notation),
}

pub struct Parser {
    lines: Lines,
    syntax: Syntax,
    count: u64,
    pub skipped: Skipped,
}

impl Parser {
    /// `games` are those that the file may be of.
    pub fn new(input: Box<dyn Read>, games: &[Game]) -> Result<Self, ReadError> {
        let mut lines = Lines::new(input)?;
        let mut skipped = Skipped::default();
        let syntax = sniff::sniff(&mut lines, games, &mut skipped)?;
        Ok(Self {
            lines,
            syntax,
            count: 0,
            skipped,
        })
    }

    /// What the file calls its game and hands, so far.
    pub fn names(&self) -> Vec<String> {
        match &self.syntax {
            Syntax::Json(reader) => reader.names.clone(),
            Syntax::Rows(RowFormat::Csv(reader)) => reader.names(),
            Syntax::Pbn(_) | Syntax::Rows(_) => Vec::new(),
        }
    }

    pub fn is_bridge(&self) -> bool {
        matches!(
            self.syntax,
            Syntax::Pbn(_) | Syntax::Rows(RowFormat::PbnLine | RowFormat::Deal | RowFormat::Dealer)
        )
    }

    /// Fills `record`, unless the file has ended.
    pub fn read(&mut self, record: &mut Record) -> Result<bool, ReadError> {
        let lines = &mut self.lines;
        let skipped = &mut self.skipped;
        let has_one = match &mut self.syntax {
            Syntax::Pbn(reader) => reader.read(lines, record, skipped)?,
            Syntax::Json(reader) => reader.read(lines, record, skipped)?,
            Syntax::Rows(format) => format.read(lines, record, skipped)?,
        };
        if has_one && record.is_overfull() {
            record.give_up_on(lines.line());
        }
        self.count += u64::from(has_one);
        record.ordinal = self.count;
        Ok(has_one)
    }
}

impl RowFormat {
    fn read(
        &mut self,
        lines: &mut Lines,
        record: &mut Record,
        skipped: &mut Skipped,
    ) -> Result<bool, ReadError> {
        while lines.advance()? {
            let whole = lines.line();
            if sniff::is_empty_row(whole) || whole.trim() == "]" {
                continue;
            }
            // A CSV row may well start with a `#`, as in a spreadsheet's `#N/A`.
            let is_row = matches!(self, Self::Csv(_)) && line::words(whole).any(line::is_card);
            if whole.trim_start().starts_with(['#', '%']) && !is_row {
                skipped.text.add(lines.number());
                continue;
            }
            record.reset(lines.number());
            // A spreadsheet may have put the line in quotes, with empty cells after it.
            let text = whole
                .trim_end_matches([',', ';'])
                .trim_matches('"')
                .trim_end_matches('|');
            match self {
                Self::Line => line::read_hands(text, record),
                Self::PbnLine if !text.contains(['.', ':', '：']) => record.give_up_on(text),
                Self::PbnLine => holding::read_pbn(text, record),
                Self::Deal => holding::read_deal(text, record),
                Self::Dealer if is_dealer_statistic(text) => continue,
                Self::Dealer => holding::read_dealer(text, record),
                Self::Csv(reader) => {
                    if !reader.read(whole, record, skipped) {
                        continue;
                    }
                }
                Self::Deck(notation) if line::is_unclosed(text) => {
                    line::read_deck(&rest_of_list(lines)?, *notation, record)
                }
                Self::Deck(notation) => line::read_deck(text, *notation, record),
            }
            return Ok(true);
        }
        Ok(false)
    }
}

fn is_dealer_statistic(text: &str) -> bool {
    let starts = |start: &&str| {
        text.trim_start()
            .get(..start.len())
            .is_some_and(|own| own.eq_ignore_ascii_case(start))
    };
    DEALER_STATISTICS.iter().any(starts)
}

/// The present line and those after it, until its bracket closes or another opens.
fn rest_of_list(lines: &mut Lines) -> Result<String, ReadError> {
    let mut list = lines.line().to_owned();
    let line = lines.number();
    while !lines.line().contains(']') && lines.advance()? {
        if lines.line().contains('[') {
            lines.hold();
            break;
        }
        list = list + " " + lines.line();
        if list.len() > MAX_LINE_BYTES {
            return Err(ReadError::TooLong { line });
        }
    }
    Ok(list)
}
