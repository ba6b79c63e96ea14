//! A deal as a file gives it, before anyone knows its game.
//!
//! Every reader yields a `RawRecord`. Its cards are either `CardGroup`s of tokens, which `words`
//! reads one at a time, or bridge hands, which `by_suit` reads whole.

pub mod by_suit;
mod cards;
mod problem;
mod record;
pub mod words;

pub use by_suit::{BRIDGE_CARDS, BRIDGE_HAND_SIZE, MOST_LOST_CARDS};
pub use cards::{Blank, Notation, ReadCards};
pub use problem::{Problem, WrittenCard};
pub use record::{CardGroup, NextRecord, RawRecord, StatedGame, StrictReader, TextReader, excerpt};
pub use words::CardToken;
