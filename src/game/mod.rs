//! Games as data: a deck, the hands, and who gets which card.

mod built_in;
mod definition;
mod error;
mod fields;
mod file;
mod file_deck;
mod file_hands;

pub use definition::{Game, Hand};
pub(crate) use definition::{Layout, MAX_CARDS, MAX_HANDS, Role};
pub use error::GameError;
pub(crate) use file::MAX_FILE_BYTES;
