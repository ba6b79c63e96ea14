//! One record after another, with its cards found but not yet read.

use std::io::{self, Read};

use super::formats::dlm::DlmReader;
use super::formats::{Layout, LinReader, MachineReader, PbnReader, TELLING_BYTES};
use super::infer::{Finder, ReadHints, RecordSplitter, RecordText, TableReader, diagram, tree};
use super::input::{Lines, ReadError, Skipped};
use super::judge::OwnNumbering;
use super::raw::{Record, by_suit, excerpt, words};
use super::sniff::{self, Syntax};
use crate::dealing::BoardName;

/// How `dealer` starts the lines of statistics after its deals.
const DEALER_STATISTICS: [&str; 4] = [
    "generated ",
    "produced ",
    "initial random seed",
    "time needed",
];
/// A file with this many lines of text and no deal is taken to have none.
const MOST_TITLE_LINES: u64 = 100_000;

enum FormatReader {
    Pbn(Box<PbnReader>),
    LogReader(Box<LogReader>),
    Lin(Box<LinReader>),
    Dlm(DlmReader),
    Machine(Box<MachineReader>),
}

pub struct RecordParser {
    lines: Lines,
    reader: FormatReader,
    pub skipped: Skipped,
}

impl RecordParser {
    pub fn new(mut input: Box<dyn Read>, hints: &ReadHints) -> Result<Self, ReadError> {
        let mut start = Vec::new();
        input
            .by_ref()
            .take(TELLING_BYTES as u64)
            .read_to_end(&mut start)?;
        let layout = Layout::of(&start);
        let input = Box::new(io::Cursor::new(start).chain(input));
        if let Some(layout) = layout {
            return Ok(Self {
                lines: Lines::new(Box::new(io::empty()))?,
                reader: FormatReader::Machine(Box::new(MachineReader::new(input, layout))),
                skipped: Skipped::default(),
            });
        }
        let mut lines = Lines::new(input)?;
        let mut skipped = Skipped::default();
        let rows = |csv| {
            FormatReader::LogReader(Box::new(LogReader {
                csv,
                own: hints.numbering.clone(),
                ..LogReader::default()
            }))
        };
        let reader = match sniff::sniff(&mut lines, hints, &mut skipped)? {
            Syntax::Pbn => FormatReader::Pbn(Box::default()),
            Syntax::Csv(reader) => rows(Some(*reader)),
            Syntax::Text => rows(None),
            Syntax::Lin => FormatReader::Lin(Box::default()),
            Syntax::Dlm => FormatReader::Dlm(DlmReader::default()),
        };
        Ok(Self {
            lines,
            reader,
            skipped,
        })
    }

    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read()
    }

    /// The start of the line that was read last.
    pub fn last_text(&self) -> String {
        excerpt(self.lines.line())
    }

    /// Fills `record`, unless the file has ended.
    pub fn read(&mut self, record: &mut Record) -> Result<bool, ReadError> {
        match &mut self.reader {
            FormatReader::Pbn(reader) => reader.read(&mut self.lines, record, &mut self.skipped),
            FormatReader::Lin(reader) => reader.read(&mut self.lines, record, &mut self.skipped),
            FormatReader::Dlm(reader) => reader.read(&mut self.lines, record),
            FormatReader::Machine(reader) => reader.read(record),
            FormatReader::LogReader(rows) => rows.read(&mut self.lines, record, &mut self.skipped),
        }
    }
}

/// Text in which a line, or a bracket, holds some cards.
#[derive(Default)]
struct LogReader {
    csv: Option<TableReader>,
    own: Option<OwnNumbering>,
    splitter: RecordSplitter,
    /// The last line of text, and its number.
    above: Option<(String, u64)>,
    /// What a heading such as `Deal 7` calls the next deal.
    heading: Option<BoardName>,
    has_found_cards: bool,
}

impl LogReader {
    fn read(
        &mut self,
        lines: &mut Lines,
        record: &mut Record,
        skipped: &mut Skipped,
    ) -> Result<bool, ReadError> {
        while self.splitter.is_in_list() || lines.advance()? {
            record.reset(lines.number());
            if self.read_one(lines, record, skipped)? {
                self.has_found_cards = true;
                record.above = self.above.take();
                record.name = record.name.take().or(self.heading.take());
                return Ok(true);
            }
            if !self.has_found_cards && skipped.text.count > MOST_TITLE_LINES {
                return Err(ReadError::NoDeals);
            }
        }
        if let Some((_, line)) = self.above.take() {
            skipped.text.add(line);
        }
        Ok(false)
    }

    /// Returns whether a record started on the present line.
    fn read_one(
        &mut self,
        lines: &mut Lines,
        record: &mut Record,
        skipped: &mut Skipped,
    ) -> Result<bool, ReadError> {
        if !self.splitter.is_in_list() {
            let text = lines.line().trim();
            if self.csv.is_none() && by_suit::read_row(lines.line(), record) {
                return Ok(true);
            }
            let is_void = words::suit(text.trim_end_matches([':', '：', '-', ' '])).is_some();
            if sniff::is_empty_row(text) || is_void || is_dealer_statistic(text) {
                return Ok(false);
            }
            if let Some(reader) = self.csv.as_mut().filter(|reader| reader.is_row(text)) {
                return Ok(reader.read(lines.line(), self.own.as_ref(), record, skipped));
            }
            if let Some(name) = heading(text) {
                self.heading = Some(name);
                return Ok(false);
            }
            if text.starts_with(['#', '%']) {
                self.pass_over(text, lines.number(), skipped);
                return Ok(false);
            }
            if diagram::read(lines, record)? {
                return Ok(true);
            }
        }
        let Some(gathered) = self.splitter.next(lines)? else {
            return Ok(false);
        };
        let has_cards = self.find_cards(&gathered, record, skipped);
        if !has_cards {
            self.pass_over(&gathered.text, gathered.line, skipped);
        }
        Ok(has_cards)
    }

    fn find_cards(
        &self,
        gathered: &RecordText,
        record: &mut Record,
        skipped: &mut Skipped,
    ) -> bool {
        let text = &gathered.text;
        record.line = gathered.line;
        let Some(nodes) = tree::parse(text) else {
            record.give_up_on(text);
            return true;
        };
        let found = Finder::find(&nodes, self.own.as_ref());
        found.facts.fill(record, skipped);
        if let Some(deal) = by_suit::find_pbn(text) {
            by_suit::read_pbn(deal, record);
            return true;
        }
        record.groups = found.groups;
        record.has_text = found.has_text;
        record.is_bare_row = !text.contains(tree::opens) && text.contains([',', ';', '\t']);
        if gathered.is_cut_off && text.trim_start().starts_with(tree::opens) && record.size() > 1 {
            record.give_up_on(text);
            return true;
        }
        !record.groups.is_empty()
    }

    /// The last line of text is held back, since it may be the title of a hand.
    fn pass_over(&mut self, text: &str, line: u64, skipped: &mut Skipped) {
        if let Some((_, earlier)) = self.above.replace((excerpt(text), line)) {
            skipped.text.add(earlier);
        }
    }
}

/// The number in a heading such as `Deal 7` or `第 7 局`.
fn heading(text: &str) -> Option<BoardName> {
    let english = text.strip_prefix("Deal ").or(text.strip_prefix("Board "));
    let name = english.or_else(|| text.strip_prefix('第')?.strip_suffix(['局', '副']))?;
    let name = name.trim().trim_end_matches(':');
    let is_name = name.starts_with(|c: char| c.is_ascii_digit()) && !name.contains([' ', ',']);
    is_name.then(|| BoardName::from_text(name))
}

fn is_dealer_statistic(text: &str) -> bool {
    let starts = |start: &&str| {
        text.get(..start.len())
            .is_some_and(|own| own.eq_ignore_ascii_case(start))
    };
    DEALER_STATISTICS.iter().any(starts) && !text.contains([',', '[', '|'])
}
