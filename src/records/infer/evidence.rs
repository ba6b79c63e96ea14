//! What a file's first deals are evidence of: that they are cards at all, and of which game.

use itertools::Itertools;

use super::hints::ReadHints;
use super::probe::FEWEST_CARDS;
use super::sample::{DealSample, NEAR_MISS};
use crate::records::judge::{DealShape, Grounds, numbers_in, plain_name};
use crate::records::raw::{CardToken, RawRecord};

/// Among words, fewer than this may be a date, the stakes, or some times in seconds.
const FEWEST_CARDS_AMONG_WORDS: usize = 5;
/// So many cards of a shoe or a set of tiles do not come once each by chance.
const CONVINCING_CARDS: usize = 20;

impl DealSample<'_> {
    /// Whether these are cards, and not a few numbers or words that look like some.
    pub fn shows_cards(&self, hints: &ReadHints) -> bool {
        let Some(typical) = self.typical else {
            return false;
        };
        let is_vouched_for = typical.surroundings.is_strict
            || typical.stated.game.is_some()
            || hints.game.is_some()
            || hints.cards.is_some()
            || hints.numbering.is_some();
        if is_vouched_for || typical.groups.is_empty() || typical.size() >= FEWEST_CARDS {
            return true;
        }
        let is_reordered = |record: &RawRecord| {
            record.tokens().ne(typical.tokens())
                && record.tokens().sorted().eq(typical.tokens().sorted())
        };
        let is_named = |token: &CardToken| matches!(token, CardToken::Card(_) | CardToken::Rank(_));
        let looks_like_cards = typical.tokens().any(is_named) || counts_up(typical);
        let stands_out =
            !typical.surroundings.has_text || typical.size() >= FEWEST_CARDS_AMONG_WORDS;
        self.count(is_reordered) > 0 || (looks_like_cards && stands_out)
    }

    pub fn grounds_for(&self, shape: &DealShape, hints: &ReadHints) -> Grounds {
        let sound = self.exact_fits(shape);
        let others = self.records.len().saturating_sub(1);
        let is_convincing = shape.deals_all_cards() && shape.deck().len() >= CONVINCING_CARDS;
        if hints.game.is_some() || self.is_strictly_of(shape) {
            Grounds::Stated
        } else if sound > 0 && (is_convincing || 2 * sound >= others) {
            Grounds::OtherDeals
        } else {
            Grounds::Guess
        }
    }

    /// Whether a strict format shows the game. One that names none must come very near to it.
    fn is_strictly_of(&self, shape: &DealShape) -> bool {
        let Some(typical) = self.typical.filter(|record| record.surroundings.is_strict) else {
            return false;
        };
        if let Some(game) = &typical.stated.game {
            return plain_name(game) == plain_name(shape.game.name());
        }
        let distance = shape.distance(typical);
        // The same odd cards in every deal are another game's deck.
        let mut decks = self
            .records
            .iter()
            .map(|record| record.tokens().sorted().collect_vec());
        let is_other_deck = !self.is_single() && decks.all_equal();
        shape.deals_all_cards() && distance.shape + distance.doubled <= NEAR_MISS && !is_other_deck
    }
}

/// Whether its numbers are all those from 0 or from 1, in any order.
fn counts_up(record: &RawRecord) -> bool {
    let numbers = numbers_in([record]);
    let are_from = |first: u64| numbers.iter().copied().eq((first..).take(numbers.len()));
    !numbers.is_empty() && (are_from(0) || are_from(1))
}
