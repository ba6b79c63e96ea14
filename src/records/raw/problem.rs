//! What can be wrong with a deal.

use crate::cards::Card;

/// What makes a deal impossible, or keeps it from being read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Problem {
    Doubled {
        written: WrittenCard,
        times: usize,
        in_deck: usize,
    },
    Missing(WrittenCard),
    /// A card, but not one of this deck.
    Foreign(WrittenCard),
    /// No card at all.
    Unknown(String),
    HandSize {
        hand: usize,
        held: usize,
        expected: usize,
    },
    HandCount {
        found: usize,
        expected: usize,
    },
    /// A bridge hand that is not four suits.
    Suits(String),
    /// Four hands, but nothing says whose is first.
    NoFirstSeat,
    Unreadable(String),
    /// It hides the rest of the file.
    OpenComment,
}

impl Problem {
    /// Whether the fault is in the deal, and not in how it was written down.
    pub fn is_in_the_deal(&self) -> bool {
        !matches!(
            self,
            Self::NoFirstSeat | Self::Unreadable(_) | Self::OpenComment
        )
    }
}

/// A card, as the file calls it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WrittenCard {
    Card(Card),
    /// Any card of this one's rank.
    Rank(Card),
    Number(u64),
}
