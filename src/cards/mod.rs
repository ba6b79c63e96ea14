//! Cards, and the orders they are sorted in.

mod card;
mod counts;
mod order;
mod rank;
mod suit;

pub(crate) use card::FACES;
pub use card::{Card, Face, Joker, ParseCardError};
pub(crate) use counts::CardCounts;
pub(crate) use order::{CardOrder, CardSet};
pub use rank::Rank;
pub use suit::Suit;
