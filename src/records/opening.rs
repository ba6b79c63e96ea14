//! Opens a file of deals. Its first words settle whether the cards are French ones or named ones.

use std::io::Read;

use itertools::Itertools;

use super::collector::SAMPLE_DEALS;
use super::error::RecordError;
use super::formats::is_of_french_cards;
use super::infer::{DeckChoice, FoundDeck, GameSource, ReadHints, WordSample, is_most};
use super::input::{Lines, Recording};
use super::judge::Status;
use super::reader::DealReader;
use crate::text::message;

impl DealReader {
    pub fn new(input: Box<dyn Read>, hints: &ReadHints) -> Result<Self, RecordError> {
        let are_faces_known =
            hints.decks == DeckChoice::French || hints.game.is_some() || hints.numbering.is_some();
        if are_faces_known {
            return Self::with_faces_known(input, hints);
        }
        let recording = Recording::of(input);
        let start = Lines::new(Box::new(recording.clone()));
        let words = WordSample::of(start, is_of_french_cards, hints);
        let found = words.deck();
        let found = found.filter(|found| !reads_better_as_french(&recording, &words, found, hints));

        let mut reader = match found {
            Some(found) => Self::of_found_deck(recording.whole(), found, hints)?,
            None => {
                let note = words.may_be_hands().then(|| message!(OwnDeckNeedsGame));
                let reader = Self::with_faces_known(recording.whole(), hints);
                reader.map_err(|error| error.with_note(note))?
            }
        };
        if reader.shape.is_learned {
            let cards = reader.shape.deck().len();
            let different = reader.shape.deck().iter().unique().count();
            reader
                .assumptions
                .insert(0, message!(AssumedDeck, cards, different));
        }
        Ok(reader)
    }

    fn of_found_deck(
        input: Box<dyn Read>,
        found: FoundDeck,
        hints: &ReadHints,
    ) -> Result<Self, RecordError> {
        let hints = ReadHints {
            game: Some(found.game.map_err(RecordError::unknown_game)?),
            game_source: GameSource::Records,
            ..hints.clone()
        };
        let mut reader = Self::with_faces_known(input, &hints)?;
        // The game came to the reader as a hint, so it cannot know this.
        reader.shape.is_learned = found.is_learned;
        Ok(reader)
    }
}

/// French cards are words too, so their logs also show a deck. A trial reading tells the two apart.
fn reads_better_as_french(
    recording: &Recording,
    words: &WordSample,
    found: &FoundDeck,
    hints: &ReadHints,
) -> bool {
    let Ok(mut trial) = DealReader::with_faces_known(recording.start(), hints) else {
        return false;
    };
    // Some names of any deck may look like French cards, as `c2` does.
    let french_cards = trial.shape.deck().len();
    let misses_cards = trial.shape.is_learned && french_cards < found.cards;
    if misses_cards || !is_most(french_cards, found.cards) {
        return false;
    }
    let records = std::iter::from_fn(|| trial.read().ok()?).take(SAMPLE_DEALS);
    let statuses = records.map(|record| record.status).collect_vec();
    let is_sound = |status: &&Status| matches!(status, Status::Complete | Status::Partial);
    let sound = statuses.iter().filter(is_sound).count();
    is_most(sound, statuses.len()) || !words.has_other_cards()
}
