//! How many there are of each card.

use super::{Card, MAX_NAMES};

/// How often each card occurs in a deck or a deal.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct CardCounts([u16; MAX_NAMES]);

impl CardCounts {
    pub fn of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Self {
        let mut counts = Self([0; MAX_NAMES]);
        for &card in cards {
            counts.add(card);
        }
        counts
    }

    /// Returns how many there were before.
    pub fn add(&mut self, card: Card) -> usize {
        let before = self.get(card);
        self.0[card.id()] = self.0[card.id()].saturating_add(1);
        before
    }

    pub fn get(&self, card: Card) -> usize {
        self.0[card.id()].into()
    }

    /// How often the commonest card occurs.
    pub fn most(&self) -> usize {
        self.0.iter().copied().fold(0, u16::max).into()
    }

    /// How many cards are here beyond those that `other` holds.
    pub fn beyond(&self, other: &Self) -> usize {
        let surplus = |(own, other): (&u16, &u16)| usize::from(own.saturating_sub(*other));
        self.0.iter().zip(&other.0).map(surplus).sum()
    }
}
