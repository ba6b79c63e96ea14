//! A deal as a file gives it, before anyone knows its game.
//!
//! Every format yields a `RawRecord`. Bridge's notations give its cards at once, through `by_suit`.
//! All others give `Field`s of words, which a lexicon turns into `CardGroup`s of tokens. `words`
//! has the spellings of French cards, and `titles` those of hands.

pub mod by_suit;
mod cards;
mod field;
mod problem;
mod record;
pub mod titles;
pub mod words;

pub use by_suit::{BRIDGE_CARDS, BRIDGE_HAND_SIZE, MOST_LOST_CARDS};
pub use cards::{Notation, ReadCards};
pub use field::{Field, FieldKind, Gap};
pub use problem::Problem;
pub use record::{CardGroup, NextRecord, RawRecord, Source, TextReader, excerpt, glimpse};
pub use words::CardToken;
