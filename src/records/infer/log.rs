//! Reads text in which a line, or a bracket, holds some cards, and other lines hold other things.

use super::find::Finder;
use super::hints::ReadHints;
use super::probe::is_empty_row;
use super::splitter::{RecordSplitter, RecordText, are_two_french_deals};
use super::table::TableReader;
use super::{compass, diagram, sgf, tree};
use crate::dealing::BoardName;
use crate::game::{Game, Hand};
use crate::records::error::RecordError;
use crate::records::input::{Lines, Skipped};
use crate::records::judge::OwnNumbering;
use crate::records::raw::{
    NextRecord, RawRecord, StrictReader, TextReader, by_suit, excerpt, words,
};
use crate::text::message;

/// How `dealer` starts the lines of statistics after its deals.
const DEALER_STATISTICS: [&str; 4] = [
    "generated ",
    "produced ",
    "initial random seed",
    "time needed",
];
/// How poker sites head the cards in a hand history.
const HAND_HISTORY_MARKS: [&str; 2] = ["*** HOLE CARDS", "** Dealing down cards"];
/// A file with this many lines of text and no deal is taken to have none.
pub const MOST_LINES_WITHOUT_CARDS: u64 = 100_000;

pub struct LogReader {
    strict: StrictReader,
    /// Set if the file is a table, with a hand in each of some columns.
    table: Option<TableReader>,
    numbering: Option<OwnNumbering>,
    /// How our text starts each hand of the user's game, which may look like a comment.
    hand_titles: Vec<String>,
    splitter: RecordSplitter,
    /// The last line of text, and its number.
    above: Option<(String, u64)>,
    /// What a heading such as `Deal 7` calls the next deal.
    heading: Option<BoardName>,
    has_found_cards: bool,
}

impl TextReader for LogReader {
    fn read(&mut self, lines: &mut Lines, skipped: &mut Skipped) -> NextRecord {
        while self.splitter.is_in_list() || lines.advance()? {
            let record = if self.splitter.is_in_list() {
                self.infer_record(lines, skipped)?
            } else {
                self.read_from_line(lines, skipped)?
            };
            if let Some(mut record) = record {
                self.has_found_cards = true;
                record.surroundings.above = self.above.take();
                record.name = record.name.or(self.heading.take());
                return Ok(Some(record));
            }
            if !self.has_found_cards && skipped.text.count > MOST_LINES_WITHOUT_CARDS {
                return Err(RecordError::unreadable(message!(NoDeals)));
            }
        }
        if let Some((_, line)) = self.above.take() {
            skipped.text.add(line);
        }
        Ok(None)
    }
}

impl LogReader {
    pub fn new(strict: StrictReader, table: Option<TableReader>, hints: &ReadHints) -> Self {
        let hands = hints.game.iter().flat_map(Game::hands);
        let titles = |hand: &Hand| [':', '：'].map(|colon| format!("{}{colon}", hand.name()));
        Self {
            hand_titles: hands.flat_map(titles).collect(),
            strict,
            table,
            numbering: hints.numbering.clone(),
            splitter: RecordSplitter::new(are_two_french_deals),
            above: None,
            heading: None,
            has_found_cards: false,
        }
    }

    /// The record that starts on the present line, if one does.
    fn read_from_line(&mut self, lines: &mut Lines, skipped: &mut Skipped) -> NextRecord {
        if let Some(mut record) = self.read_whole_line(lines.line()) {
            record.line = lines.number();
            return Ok(Some(record));
        }
        let text = lines.line().trim();
        let is_void = words::suit(text.trim_end_matches([':', '：', '-', ' '])).is_some();
        if is_empty_row(text) || is_void || is_dealer_statistic(text) {
            return Ok(None);
        }
        if let Some(table) = self.table.as_mut().filter(|table| table.is_row(text)) {
            return Ok(table.read(lines, self.numbering.as_ref(), skipped));
        }
        if let Some(name) = heading(text) {
            self.heading = Some(name);
            return Ok(None);
        }
        if HAND_HISTORY_MARKS.iter().any(|mark| text.starts_with(mark)) {
            let line = lines.number();
            return Err(RecordError::unreadable(message!(HandHistory, line)).at(line));
        }
        let is_hand = |title: &String| text.starts_with(title);
        if text.starts_with(['#', '%']) && !self.hand_titles.iter().any(is_hand) {
            self.pass_over(text, lines.number(), skipped);
            return Ok(None);
        }
        if compass::is_west_and_east(text) {
            return compass::read_west_and_east(lines);
        }
        let Some(record) = diagram::read(lines)? else {
            return self.infer_record(lines, skipped);
        };
        if let Some(number) = self
            .above
            .as_ref()
            .and_then(|(title, _)| diagram::ordinal(title))
        {
            self.heading = Some(BoardName::Number(number));
            self.above = None;
        }
        Ok(Some(record))
    }

    /// The formats in which a line is a deal, and there is nothing to infer.
    fn read_whole_line(&self, line: &str) -> Option<Box<RawRecord>> {
        match (&self.table, &self.numbering) {
            (Some(_), _) => None,
            // The user's own codes may give other meanings to ours.
            (None, Some(_)) => by_suit::read_row(line),
            (None, None) => (self.strict)(line)
                .or_else(|| by_suit::read_row(line))
                .or_else(|| sgf::read(line)),
        }
    }

    fn infer_record(&mut self, lines: &mut Lines, skipped: &mut Skipped) -> NextRecord {
        let Some(text) = self.splitter.next(lines)? else {
            return Ok(None);
        };
        let record = self.find_cards(&text, skipped);
        if record.is_none() {
            self.pass_over(&text.text, text.line, skipped);
        }
        Ok(record)
    }

    fn find_cards(
        &self,
        record_text: &RecordText,
        skipped: &mut Skipped,
    ) -> Option<Box<RawRecord>> {
        let text = &record_text.text;
        let mut record = RawRecord::at(record_text.line);
        let Some(nodes) = tree::parse(text) else {
            record.give_up_on(text);
            return Some(record);
        };
        let found = Finder::find(&nodes, self.numbering.as_ref());
        found.facts.fill(&mut record, skipped);
        if let Some(deal) = by_suit::find_pbn(text) {
            skipped.has_remarks |= deal != text.trim();
            by_suit::read_pbn(deal, &mut record);
            return Some(record);
        }
        if found.groups.is_empty() {
            return None;
        }
        record.groups = found.groups;
        record.surroundings.has_text = found.has_text;
        record.surroundings.is_bare_row =
            !text.contains(tree::opens) && text.contains([',', ';', '\t']);
        if record_text.is_cut_off && text.trim_start().starts_with(tree::opens) && record.size() > 1
        {
            record.give_up_on(text);
        }
        Some(record)
    }

    /// The last line of text is held back, since it may be the title of a hand.
    fn pass_over(&mut self, text: &str, line: u64, skipped: &mut Skipped) {
        if let Some((_, earlier)) = self.above.replace((excerpt(text), line)) {
            skipped.text.add(earlier);
        }
    }
}

/// The number in a heading such as `Deal 7` or `第 7 局`.
pub fn heading(text: &str) -> Option<BoardName> {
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
