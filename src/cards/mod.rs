//! Cards, and the orders that they are sorted in.
//!
//! A `Card` is one byte. To the library's users it is a French card, whose `Face` is a `Rank` with
//! a `Suit`, or a `Joker`. Inside the crate the same byte may be a place among a deck's
//! `NamedCards`, so that one engine deals every deck. A game's `Faces` say which it is, and
//! whatever shows or reads a card must ask them, as clippy.toml sees to. `mahjong` and `tarot` know
//! the named cards that have faces of their own.
//!
//! `CardCounts` compares decks, and a `CardOrder` sorts hands. `CardBits` gives each card of a deck
//! a bit, for the fast paths, and a `SortedDeck` turns such bits back into sorted hands.

mod bits;
mod card;
mod counts;
mod face;
mod faces;
mod mahjong;
mod named;
mod order;
mod rank;
mod sorted_deck;
mod suit;
mod tarot;

pub(crate) use bits::{CardBits, CardMask};
pub use card::{Card, ParseCardError};
pub(crate) use card::{FACES, MAX_NAMES};
pub(crate) use counts::CardCounts;
pub use face::{Face, Joker};
pub(crate) use faces::{AnyFace, Faces};
pub(crate) use mahjong::{ChineseScript, Honour, MahjongTile, TileSuit};
pub(crate) use named::{Art, CardColour, Design, NamedCards, NamedFace, spelling};
pub(crate) use order::{CardOrder, WORD_BITS};
pub use rank::Rank;
pub(crate) use sorted_deck::{SortedDeck, SortedWord};
pub use suit::Suit;
pub(crate) use tarot::TarotCard;
