//! Runs the steps of reading: settles them on a file's first deals, and then follows them.

use std::collections::{HashMap, VecDeque};
use std::io::Read;

use encoding_rs::WINDOWS_1252;

use super::collector::{DealCollector, SAMPLE_DEALS};
use super::error::RecordError;
use super::infer::{ReadHints, Recogniser, assumptions_about};
use super::input::Lines;
#[cfg(feature = "cli")]
use super::input::Skipped;
use super::judge::{DealShape, Record};
use super::parser::RecordParser;
use super::raw::{CardToken, RawRecord};
use crate::cards::Card;
use crate::dealing::DealNumber;
use crate::text::{Message, message};

/// Reads deals in any known format, one at a time, in a fixed amount of memory.
// Some of it serves only the program.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub struct DealReader {
    pub shape: DealShape,
    /// What was taken for granted, for the user to hear.
    pub assumptions: Vec<Message>,
    /// Whether the deals are whole decks, which the reader deals out.
    pub is_of_decks: bool,
    collector: DealCollector,
    /// The deals that the game was recognised from, as far as they are not handed on yet.
    sample: VecDeque<Box<RawRecord>>,
    /// The card for each number, by the user's word.
    own_numbers: HashMap<u64, Card>,
    next_place: DealNumber,
}

impl DealReader {
    /// The cards are French ones or numbers, unless the game of the hints has names for them.
    pub(super) fn with_faces_known(
        input: Box<dyn Read>,
        hints: &ReadHints,
    ) -> Result<Self, RecordError> {
        let mut assumptions = Vec::new();
        let parser = RecordParser::new(input, hints)?;
        let mut collector = DealCollector::new(parser, hints, &mut assumptions)?;
        // Several deals, so that a faulty first one does not mislead.
        let mut sample = Vec::new();
        while sample.len() < SAMPLE_DEALS
            && let Some(record) = collector.next()?
        {
            sample.push(*record);
        }
        let encoding = collector.parser.lines().and_then(Lines::guessed_encoding);
        let encoding_note =
            encoding.map(|guess| message!(AssumedEncoding, encoding = guess.name()));
        if sample.is_empty() {
            return Err(RecordError::unreadable(message!(NoDeals)).with_note(encoding_note));
        }
        let own_numbers = match &hints.numbering {
            Some(numbering) => numbering.by_number(&sample)?,
            None => HashMap::new(),
        };
        for record in &mut sample {
            replace_numbers(record, &own_numbers);
        }
        let (shape, warning) = Recogniser::new(&sample, hints)
            .recognise(collector.parser.skipped.text.count)
            .map_err(|error| error.with_note(encoding_note.clone()))?;
        let first = sample.iter().find(|record| !record.groups.is_empty());
        if let Some(first) = first {
            assumptions.extend(assumptions_about(first, &shape));
        }
        // Latin-1 is what bridge's own files should be in.
        if first.is_some() || encoding != Some(WINDOWS_1252) {
            assumptions.extend(encoding_note);
        }
        assumptions.extend(warning);
        Ok(Self {
            is_of_decks: first.is_some_and(|first| shape.is_deck(first)),
            shape,
            assumptions,
            collector,
            sample: sample.into_iter().map(Box::new).collect(),
            own_numbers,
            next_place: DealNumber::FIRST,
        })
    }

    #[cfg(feature = "cli")]
    pub fn skipped(&self) -> &Skipped {
        &self.collector.parser.skipped
    }

    /// The next deal, judged.
    pub fn read(&mut self) -> Result<Option<Record>, RecordError> {
        let raw = match self.sample.pop_front() {
            Some(raw) => Some(raw),
            None => self.collector.next()?,
        };
        let Some(mut raw) = raw else {
            return Ok(None);
        };
        replace_numbers(&mut raw, &self.own_numbers);
        let place = self.next_place;
        self.next_place = place.checked_add(1).unwrap_or(place);
        Ok(Some(self.shape.judge(*raw, place)))
    }
}

fn replace_numbers(record: &mut RawRecord, cards: &HashMap<u64, Card>) {
    for token in record.groups.iter_mut().flat_map(|group| &mut group.tokens) {
        if let CardToken::Number(number) = token
            && let Some(&card) = cards.get(number)
        {
            *token = CardToken::Card(card);
        }
    }
}
