//! Makes one raw record of each deal: joins a deal's lines, and drops what is no part of a deal.

use std::collections::VecDeque;

use super::error::RecordError;
use super::infer::{FieldChoice, Joiner, LineGrouping, ReadHints, compass};
use super::input::Lines;
use super::parser::RecordParser;
use super::raw::{BRIDGE_CARDS, CardToken, NextRecord, RawRecord};
use crate::text::{Message, message};

/// How deals stand in the file is settled from this many of them.
pub const SAMPLE_DEALS: usize = 32;
/// They are looked for among this many records, of which a log has many about other things.
const SAMPLE_RECORDS: usize = 512;
const SAMPLE_BYTES: u64 = 4 << 20;
/// A line with this many groups of cards is a deal, however few its cards.
const SURE_GROUPS: usize = 3;

pub struct DealCollector {
    pub parser: RecordParser,
    /// Records that were read ahead.
    waiting: VecDeque<Box<RawRecord>>,
    /// Set if a deal runs over several lines.
    joiner: Option<Joiner>,
    has_a_line_a_seat: bool,
    fields: FieldChoice,
    /// Among words, fewer cards than this are no deal.
    fewest_cards: usize,
}

impl DealCollector {
    /// Reads ahead, to settle which part of which lines makes a deal.
    pub fn new(
        mut parser: RecordParser,
        hints: &ReadHints,
        assumptions: &mut Vec<Message>,
    ) -> Result<Self, RecordError> {
        let mut ahead = read_ahead(&mut parser)?;
        if let [first, second, ..] = &ahead[..]
            && is_header(first, second)
        {
            let line = ahead.remove(0).line;
            assumptions.push(message!(AssumedHeader, line));
        }
        let has_a_line_a_seat = compass::has_a_line_a_seat(&ahead);
        for remark in ahead.extract_if(.., |line| has_a_line_a_seat && compass::is_remark(line)) {
            parser.skipped.text.add(remark.line);
        }
        let (fields, is_known_game) = FieldChoice::choose(&ahead, hints)?;
        let has_headings = ahead.iter().any(|line| line.name.is_some());
        // A hand of a small game may pass for its whole deck. But `Name: cards` under a heading is a hand.
        let is_titled = |line: &RawRecord| match &line.groups[..] {
            [only] => !only.label.is_empty() && only.field.is_empty(),
            _ => false,
        };
        let are_hands = has_headings && ahead.iter().all(is_titled);
        let grouping = if is_known_game && !are_hands {
            None
        } else {
            LineGrouping::of(&ahead, hints)
        };
        let choice = fields.names_if_choice();
        match grouping {
            None => assumptions.extend(choice.map(|field| message!(AssumedField, field))),
            Some(grouping) if grouping.is_a_guess() && !has_headings => {
                assumptions.push(message!(AssumedSeveralLines));
            }
            Some(_) => {}
        }
        let largest = fields.applied_to(&ahead).iter().map(RawRecord::size).max();
        Ok(Self {
            parser,
            waiting: ahead.into_iter().map(Box::new).collect(),
            joiner: grouping.map(Joiner::new),
            has_a_line_a_seat,
            fields,
            fewest_cards: largest.unwrap_or(0).div_ceil(2).max(2),
        })
    }

    pub fn next(&mut self) -> NextRecord {
        let mut deal = self.next_as_written()?;
        if let Some(deal) = &mut deal {
            compass::add_unknown_hands(deal);
        }
        Ok(deal)
    }

    fn next_as_written(&mut self) -> NextRecord {
        loop {
            let line = match self.waiting.pop_front() {
                Some(waiting) => Some(waiting),
                None => self.parser.next()?,
            };
            let deal = match (line, &mut self.joiner) {
                (None, joiner) => return Ok(joiner.as_mut().and_then(Joiner::finish)),
                (Some(line), _) if self.has_a_line_a_seat && compass::is_remark(&line) => {
                    self.parser.skipped.text.add(line.line);
                    None
                }
                (Some(line), Some(joiner)) if !line.groups.is_empty() => {
                    joiner.take(line, &mut self.parser.skipped)
                }
                (Some(line), _) => self.deal_on(line),
            };
            if deal.is_some() {
                return Ok(deal);
            }
        }
    }

    /// The record with only its deal's cards, unless it is about something else.
    fn deal_on(&mut self, mut record: Box<RawRecord>) -> Option<Box<RawRecord>> {
        if let Some((_, line)) = record.surroundings.above.take() {
            self.parser.skipped.text.add(line);
        }
        if record.groups.is_empty() {
            return Some(record);
        }
        self.parser.skipped.has_remarks |=
            record.surroundings.has_text && !record.surroundings.is_strict;
        let cards_in_all_fields = record.size();
        self.fields.apply(&mut record);
        let is_about_other_things = record.surroundings.has_text
            && record.groups.len() < SURE_GROUPS
            && record.size() < self.fewest_cards;
        if record.groups.is_empty() && cards_in_all_fields >= self.fewest_cards {
            // It has a deal's worth of cards, but not where the other records have theirs.
            record.give_up_on(self.parser.lines().map_or("", Lines::line));
        } else if is_about_other_things || record.groups.is_empty() {
            self.parser.skipped.text.add(record.line);
            return None;
        }
        Some(record)
    }
}

fn read_ahead(parser: &mut RecordParser) -> Result<Vec<RawRecord>, RecordError> {
    let mut ahead = Vec::new();
    let mut whole_deals = 0;
    while let Some(record) = parser.next()? {
        whole_deals += usize::from(record.groups.is_empty() || record.size() >= BRIDGE_CARDS);
        ahead.push(*record);
        let bytes = parser.lines().map_or(0, Lines::bytes_read);
        if ahead.len() == SAMPLE_RECORDS || whole_deals == SAMPLE_DEALS || bytes >= SAMPLE_BYTES {
            break;
        }
    }
    Ok(ahead)
}

/// Whether a row counts up one by one, as a table's header does that numbers its columns.
fn is_header(row: &RawRecord, next: &RawRecord) -> bool {
    let counts_from = |row: &RawRecord, first| {
        let counted = (first..).map(CardToken::Number).take(row.size());
        row.tokens().cloned().eq(counted)
    };
    let counts_up = |row| counts_from(row, 0) || counts_from(row, 1);
    row.surroundings.is_bare_row && row.size() > 2 && counts_up(row) && !counts_up(next)
}
