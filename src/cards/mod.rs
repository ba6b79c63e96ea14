//! Cards, and the orders that they are sorted in.
//!
//! A `Card` is one byte, and its `Face` is a `Rank` with a `Suit`, or a `Joker`. `CardCounts` compares
//! decks. A `CardOrder` sorts hands, and turns one into a `CardSet` of bits for the fast paths.

mod card;
mod counts;
mod face;
mod order;
mod rank;
mod suit;

pub(crate) use card::FACES;
pub use card::{Card, ParseCardError};
pub(crate) use counts::CardCounts;
pub use face::{Face, Joker};
pub(crate) use order::{CardOrder, CardSet};
pub use rank::Rank;
pub use suit::Suit;
