//! How far a record is from being a deal of some shape, and how likely such a deal is.

use super::shape::{DealShape, Lack};
use crate::cards::CardCounts;
use crate::records::raw::{Notation, Problem, RawRecord, ReadCards};

/// A deal this close to a whole one may be a faulty one, and not one of another deck.
pub const NEAR_MISS: usize = 6;

/// In a small deck, a near miss is no more than one card in this many.
const CARDS_A_MISS: usize = 4;

/// Cards that never come are a sign only if chance would do that less often than this.
const TOO_UNLIKELY: f64 = 1e-3;

/// In cards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Distance {
    /// Too many or too few in their hands.
    pub misplaced: usize,
    /// Words and cards that the deck does not have.
    pub strangers: usize,
    pub doubled: usize,
}

impl Distance {
    /// The cards that should not be there.
    pub fn extra(self) -> usize {
        self.strangers + self.doubled
    }

    /// A card too many is also an extra one, and counts once.
    pub fn cards_off(self) -> usize {
        self.misplaced.max(self.extra())
    }
}

impl DealShape {
    pub fn near_miss(&self) -> usize {
        NEAR_MISS.min(self.deck().len() / CARDS_A_MISS)
    }

    pub fn distance_of(&self, record: &RawRecord) -> Distance {
        self.distance(&self.cards_of(record))
    }

    pub fn distance(&self, read: &ReadCards) -> Distance {
        let mut distance = Distance::default();
        if read.notation == Notation::Deck {
            distance.misplaced = self.deck().len().abs_diff(read.listed());
        }
        for problem in &read.problems {
            match *problem {
                Problem::HandSize { held, expected, .. } => {
                    distance.misplaced += held.abs_diff(expected)
                }
                Problem::HandCount { .. } => distance.misplaced += self.deck().len(),
                Problem::Doubled { times, in_deck, .. } => distance.doubled += times - in_deck,
                Problem::Missing(_) => {}
                _ => distance.strangers += 1,
            }
        }
        distance
    }

    /// In bits: how unlikely a fair dealer is to give just these cards, faults aside.
    pub fn surprise(&self, read: &ReadCards) -> f64 {
        let mut drawn = CardCounts::of(&[]);
        let mut live = self.deck().len();
        let mut bits = 0.0;
        for &card in read.deal.cards() {
            let copies = self.counts.get(card).saturating_sub(drawn.add(card));
            let alike = if read.indices.is_empty() { copies } else { 1 };
            if copies > 0 {
                bits += (live as f64 / alike as f64).log2();
                live -= 1;
            }
        }
        bits
    }

    /// The deck's cards that were never drawn, if they are too many for chance. Deals that list
    /// only part of a deck fit any larger one too, so those cards are bias or no part of the deck.
    pub(crate) fn never_drawn(&self, drawn: &CardCounts) -> Option<Lack> {
        let cards = || self.game.faces().all();
        let draws: usize = cards().map(|card| drawn.get(card)).sum();
        let unseen = cards().filter(|&card| self.counts.get(card) > 0 && drawn.get(card) == 0);
        let count = unseen.count();
        let all = self.deck().len() as f64;
        // There are fewer ways to choose the unseen cards than this.
        let choices = all.powi(count as i32);
        let chance = choices * (1.0 - count as f64 / all).powf(draws as f64);
        let game = self.game.name().to_owned();
        (chance < TOO_UNLIKELY).then_some(Lack { game, count })
    }
}
