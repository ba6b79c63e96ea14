//! How many there are of each card.

use super::{Card, FACES};

/// How often each card occurs in a deck or a deal.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct CardCounts([u32; FACES]);

impl CardCounts {
    pub fn of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Self {
        let mut counts = [0; FACES];
        for card in cards {
            counts[card.id()] += 1;
        }
        Self(counts)
    }

    pub fn get(&self, card: Card) -> usize {
        self.0[card.id()] as usize
    }

    /// How many cards are here beyond those that `other` holds.
    #[cfg(feature = "records")]
    pub fn beyond(&self, other: &Self) -> usize {
        let surplus = |card| self.get(card).saturating_sub(other.get(card));
        Card::all().map(surplus).sum()
    }
}
