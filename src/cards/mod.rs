//! Cards, and the orders they are sorted in.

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
