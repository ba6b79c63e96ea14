//! Games as data: a deck, the hands, and who gets which card.

mod appearance;
mod built_in;
mod definition;
mod error;
mod fields;
mod file;
mod file_deck;
mod file_hands;
mod hand;
mod players;
mod seat;

pub use definition::Game;
pub(crate) use definition::{Layout, Taker};
pub use error::GameError;
pub(crate) use file::MAX_FILE_BYTES;
pub use hand::Hand;
pub(crate) use hand::{FaceUp, MAX_CARDS, MAX_HANDS, Part, Role};
pub(crate) use seat::{Seat, Vulnerability};
