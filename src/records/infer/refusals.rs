//! Refuses a file whose deals are too unlike any game to be judged one by one.

use itertools::Itertools;

use super::sample::{DealSample, is_most};
use crate::cards::MAX_NAMES;
use crate::game::{Game, MAX_CARDS};
use crate::records::error::RecordError;
use crate::records::judge::{DealShape, Grounds, Margins, NEAR_MISS};
use crate::records::raw::{CardToken, RawRecord};
use crate::text::message;

/// A deal is nothing like a game if more than one card in this many is amiss.
pub const CARDS_A_FAULT: usize = 8;

impl DealSample<'_> {
    /// Refuses a file in which most deals have the same unknown word. That is a card's name that we
    /// lack, where a mistyped card would stand in one deal only.
    pub fn check_tokens_are_known(
        &self,
        shape: &DealShape,
        typical: &RawRecord,
    ) -> Result<(), RecordError> {
        let is_unknown = |token: &&CardToken| {
            !token.is_blank() && shape.numbering.card(token, shape.deck()).is_none()
        };
        let unknown: Vec<&CardToken> = typical.tokens().filter(is_unknown).collect();
        if shape.margins != Margins::NONE || (self.is_single() && unknown.len() == 1) {
            return Ok(());
        }
        for token in unknown.into_iter().take(NEAR_MISS) {
            let with_it = self.count(|record| record.tokens().contains(token));
            if is_most(with_it, self.records.len()) {
                let line = typical.line;
                let message = message!(UnknownToken, token, line);
                return Err(RecordError::unknown_game(message).at(line));
            }
        }
        Ok(())
    }

    /// Refuses deals that are nothing like the game, since calling them wrong would be a guess.
    pub fn check_is_near(
        &self,
        shape: &DealShape,
        typical: &RawRecord,
        named: Option<&Game>,
    ) -> Result<(), RecordError> {
        let distance = shape.distance(typical);
        let cards = shape.deck().len();
        let most_doubled = if shape.grounds == Grounds::Guess {
            NEAR_MISS
        } else {
            cards / 2
        };
        let is_far = distance.shape > NEAR_MISS.max(cards / CARDS_A_FAULT)
            || distance.doubled > most_doubled;
        let confirms = |record: &RawRecord| {
            shape.distance(record).shape == 0 || could_be_partial(record, shape)
        };
        if !is_far || (distance.shape > 0 && self.count(confirms) > 0) {
            return Ok(());
        }
        let line = typical.line;
        let sizes = typical.group_sizes().iter().join(", ");
        let message = match named {
            Some(game) => message!(UnlikeNamedGame, line, sizes, game = game.name()),
            None if distance.shape == 0 && !shape.is_learned => {
                let game = shape.game.name();
                message!(ManyDoubled, line, sizes, game, doubled = distance.doubled)
            }
            None => message!(NoGameLikeIt, line, sizes),
        };
        Err(RecordError::unknown_game(message).at(line))
    }
}

/// Refuses a deal of more cards, or of more different ones, than a deck can have.
pub fn check_is_within_limits(typical: &RawRecord) -> Result<(), RecordError> {
    let cards = typical.size();
    let count = typical.tokens().unique().count();
    let message = if cards > MAX_CARDS {
        message!(ReadDeckSize, cards, most = MAX_CARDS)
    } else if count > MAX_NAMES {
        message!(ReadTooManyNames, count, most = MAX_NAMES)
    } else {
        return Ok(());
    };
    Err(RecordError::unknown_game(message).at(typical.line))
}

pub fn could_be_partial(record: &RawRecord, shape: &DealShape) -> bool {
    let sizes = record.group_sizes();
    let has_blanks = record.tokens().any(CardToken::is_blank);
    sizes.len() == shape.sizes.len() && (shape.is_ending(&sizes) || has_blanks)
}
