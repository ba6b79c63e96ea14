//! What can be wrong with a deal.

use super::words::CardToken;

/// What makes a deal impossible, or keeps it from being read. A card is as the file calls it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Problem {
    Doubled {
        written: CardToken,
        times: usize,
        in_deck: usize,
    },
    Missing(CardToken),
    /// A card, but not one of this deck.
    Foreign(CardToken),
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
