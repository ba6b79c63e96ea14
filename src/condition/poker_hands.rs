//! Poker's ranking for any list of hands, outside a condition.

use std::cmp::Reverse;
use std::iter::zip;

use itertools::Itertools;

use super::measure::{Cards, bits_of};
use super::poker::{POKER_CARDS, PokerHands, Strength};
use crate::cards::{Card, Faces, Rank};
use crate::dealing::lanes::{InstructionSet, LANES};

/// Each hand's strength, with the `shared` cards added. A card that is in both counts twice.
pub(crate) fn strengths(hands: &[Cards], shared: Cards) -> Vec<Strength> {
    let mut all = Vec::with_capacity(hands.len() + LANES);
    for batch in hands.chunks(LANES) {
        let mut own = [0; LANES];
        own[..batch.len()].copy_from_slice(batch);
        InstructionSet::best().run(
            #[inline(always)]
            || {
                let mut hands = PokerHands::default();
                hands.add(&own);
                hands.add(&[shared; LANES]);
                all.extend(hands.strengths());
            },
        );
    }
    all.truncate(hands.len());
    all
}

/// The best of five or more cards without twins.
pub(crate) struct BestFive {
    /// Sets first, and then from the highest.
    pub cards: Vec<Card>,
    pub strength: Strength,
}

impl BestFive {
    pub fn of(cards: &[Card]) -> Self {
        let fives = Vec::from_iter(cards.iter().copied().combinations(POKER_CARDS));
        let bits = fives.iter().map(|five| bits_of(five));
        let strengths = strengths(&bits.collect_vec(), 0);
        let (strength, mut cards) = zip(strengths, fives).max().unwrap_or_default();
        let height = |&card: &Card| Faces::French.face(card).rank().map(Rank::ace_high);
        let alike = cards.iter().counts_by(height);
        cards.sort_by_key(|card| Reverse((alike[&height(card)], height(card))));
        Self { cards, strength }
    }
}
