//! Follows a reading through a file, and judges each deal.

use std::io::{BufReader, Cursor, Read};
use std::mem;

use encoding_rs::WINDOWS_1252;
use itertools::Itertools;

use super::error::RecordError;
use super::formats::{self, BlockLayout, TELLING_BYTES};
use super::hints::ReadHints;
use super::input::{Lines, Skipped, next_bytes};
use super::judge::{DealShape, Numbering, Record};
use super::lexicon::GroupFinder;
use super::opening::open_text;
use super::raw::{BRIDGE_CARDS, NextRecord, RawRecord, Source, TextReader};
use super::reading::{Gatherer, Reading};
use crate::cards::Faces;
use crate::dealing::DealNumber;
use crate::text::{Message, message};

/// A game's number, its value, and one more.
const MOST_VALUES_A_LINE: usize = 3;

/// Reads deals in any known format, one at a time, in a fixed amount of memory.
pub struct DealReader {
    pub shape: DealShape,
    /// What was taken for granted, for the user to hear.
    pub assumptions: Vec<Message>,
    /// Whether the deals are whole decks, which the reader deals out.
    pub is_of_decks: bool,
    pub skipped: Skipped,
    input: Input,
    finder: GroupFinder,
    gatherer: Gatherer,
    is_of_bridge: bool,
    /// The first deal, until it is handed on.
    waiting: Option<Box<RawRecord>>,
    next_place: DealNumber,
}

enum Input {
    Blocks(BufReader<Box<dyn Read>>, BlockLayout),
    Text(Box<Lines>, Box<dyn TextReader>),
}

impl DealReader {
    pub fn new(mut input: Box<dyn Read>, hints: &ReadHints) -> Result<Self, RecordError> {
        let start = next_bytes(&mut input, TELLING_BYTES).map_err(RecordError::of_io)?;
        let layout = formats::block_layout(&start).filter(|_| hints.may_be_french());
        let whole = Box::new(Cursor::new(start).chain(input));
        let mut encoding_note = None;
        let (input, reading) = if let Some(layout) = layout {
            let blocks = Input::Blocks(BufReader::new(whole), layout);
            (blocks, Reading::of_bridge(&[], hints)?)
        } else {
            let mut lines = Box::new(Lines::new(whole, hints.region));
            let opened = open_text(&mut lines, hints);
            let guess = lines.guessed_encoding();
            encoding_note = guess.map(|guess| message!(AssumedEncoding, encoding = guess.name()));
            let (reader, reading) =
                opened.map_err(|error| error.with_note(encoding_note.clone()))?;
            // Latin-1 is what bridge's own files should be in.
            encoding_note.take_if(|_| guess == Some(WINDOWS_1252) && reading.is_of_bridge());
            (Input::Text(lines, reader), reading)
        };
        let mut reader = Self {
            assumptions: reading.assumptions(),
            is_of_decks: reading.shape.is_deck(&reading.typical),
            skipped: reading.skipped_columns(),
            is_of_bridge: reading.is_of_bridge(),
            input,
            waiting: None,
            next_place: DealNumber::FIRST,
            shape: reading.shape,
            finder: GroupFinder::new(reading.lexicon, hints.game.as_ref()),
            gatherer: Gatherer::new(reading.arrangement),
        };
        reader.assumptions.extend(encoding_note);
        let no_deals = || RecordError::unreadable(message!(NoDeals));
        reader.waiting = Some(reader.next_deal()?.ok_or_else(no_deals)?);
        Ok(reader)
    }

    /// The first deal, as long as none has been read. It shows how the file was understood.
    pub fn first(&self) -> Option<Record> {
        Some(self.shape.judge(*self.waiting.clone()?, DealNumber::FIRST))
    }

    /// Whether its deals were made of a number or two a line, as they can be of any column of small ones.
    pub fn may_hold_values(&self) -> bool {
        let shape = &self.shape;
        let is_joined = self.assumptions.contains(&message!(AssumedSeveralLines));
        let is_one_hand = shape.seen.is_some() || (shape.sizes.len() == 1 && !self.is_of_decks);
        let is_short = shape.cards_shown() <= MOST_VALUES_A_LINE;
        let is_no_hand = shape.is_cut() || shape.shows_first_cards();
        shape.numbering != Numbering::Names
            && ((is_joined && is_one_hand) || (is_short && is_no_hand))
    }

    /// The next deal, judged.
    pub fn read(&mut self) -> Result<Option<Record>, RecordError> {
        let place = self.next_place;
        let deal = self.next_deal()?;
        self.next_place = place.checked_add(1).unwrap_or(place);
        Ok(deal.map(|raw| self.shape.judge(*raw, place)))
    }

    fn next_deal(&mut self) -> NextRecord {
        let mut deal = self.waiting.take();
        while deal.is_none() {
            let next = match &mut self.input {
                Input::Blocks(input, layout) => layout.read_board(input, self.next_place.get())?,
                Input::Text(lines, reader) => reader.read(lines, &mut self.skipped)?,
            };
            let Some(mut line) = next else {
                return Ok(self.gatherer.open.take());
            };
            if line.source != Source::Ready {
                self.finder.fill(&mem::take(&mut line.fields), &mut line);
                self.gatherer.arrangement.selection.apply(&mut line);
            }
            // Among bridge's notations no lines are joined, so a deal of several would pass for
            // hands.
            if let [hand] = &line.groups[..]
                && self.is_of_bridge
                && hand.tokens.len() < BRIDGE_CARDS
            {
                let mut words = hand.tokens.iter().map(|token| token.word(&Faces::French));
                line.give_up_on(&words.join(" "));
            }
            self.skipped.has_remarks |= line.has_text && line.source != Source::Format;
            if line.groups.is_empty() && matches!(line.source, Source::Text | Source::Format) {
                self.skipped.text.add(line.line);
            }
            deal = self.gatherer.take(line);
        }
        Ok(deal)
    }
}
