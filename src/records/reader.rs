//! Runs the steps of reading: settles them on a file's first deals, and then follows them.

use std::collections::{HashMap, VecDeque};
use std::io::Read;

use encoding_rs::WINDOWS_1252;
use itertools::Itertools;

use super::collector::{DealCollector, SAMPLE_DEALS};
use super::error::RecordError;
use super::formats::is_of_french_cards;
use super::infer::{DeckChoice, FoundDeck, ReadHints, Recogniser, WordSample, assumptions_about};
#[cfg(feature = "cli")]
use super::input::Skipped;
use super::input::{Lines, Recording};
use super::judge::{DealShape, Record, Status};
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
    pub fn new(input: Box<dyn Read>, hints: &ReadHints) -> Result<Self, RecordError> {
        if hints.decks != DeckChoice::Any || hints.game.is_some() || hints.numbering.is_some() {
            return Self::with_faces_known(input, hints);
        }
        let recording = Recording::of(input);
        let words = WordSample::of(
            Lines::new(Box::new(recording.clone())),
            is_of_french_cards,
            hints,
        );
        let found = words
            .deck()
            .filter(|found| !Self::has_french_cards(recording.start(), &words, found, hints));
        let input = recording.whole();
        let mut reader = match found {
            Some(found) => Self::of_found_deck(input, found, hints)?,
            None => {
                let note = words.may_be_hands().then(|| message!(OwnDeckNeedsGame));
                Self::with_faces_known(input, hints).map_err(|error| error.with_note(note))?
            }
        };
        if reader.shape.is_learned {
            let deck = reader.shape.deck();
            let learned = message!(
                AssumedDeck,
                cards = deck.len(),
                different = deck.iter().unique().count()
            );
            reader.assumptions.insert(0, learned);
        }
        Ok(reader)
    }

    /// Whether the start of a file is best read as French cards, though its words show a deck.
    fn has_french_cards(
        start: Box<dyn Read>,
        words: &WordSample,
        found: &FoundDeck,
        hints: &ReadHints,
    ) -> bool {
        let Ok(mut trial) = Self::with_faces_known(start, hints) else {
            return false;
        };
        // Some names of any deck may look like French cards, as `c2` does.
        if 2 * trial.shape.deck().len() <= found.cards
            || (trial.shape.is_learned && trial.shape.deck().len() < found.cards)
        {
            return false;
        }
        let records = std::iter::from_fn(|| trial.read().ok()?).take(SAMPLE_DEALS);
        let are_sound =
            records.map(|record| matches!(record.status, Status::Complete | Status::Partial));
        let are_sound = are_sound.collect_vec();
        let sound = are_sound.iter().filter(|&&is_sound| is_sound).count();
        2 * sound > are_sound.len() || !words.has_other_cards()
    }

    fn of_found_deck(
        input: Box<dyn Read>,
        found: FoundDeck,
        hints: &ReadHints,
    ) -> Result<Self, RecordError> {
        let hints = ReadHints {
            game: Some(found.game.map_err(RecordError::unknown_game)?),
            decks: DeckChoice::Found,
            ..hints.clone()
        };
        let mut reader = Self::with_faces_known(input, &hints)?;
        reader.shape.is_learned = found.is_learned;
        Ok(reader)
    }

    /// The cards are French ones or numbers, unless the game of the hints has names for them.
    fn with_faces_known(input: Box<dyn Read>, hints: &ReadHints) -> Result<Self, RecordError> {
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
