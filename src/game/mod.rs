//! Games as data: a deck, the hands, and who gets which card.
//!
//! `file` reads a `Game` from TOML, with `file_deck`, `file_named_deck` and `file_hands` for its long
//! parts. The games in `built_in` are such files too, and `deck_list` makes a game of a player's list.
//! `players` deals a game to another number of players, and `changes` gives it one hand or more tags.
//! `sections` cuts its hands at their parts, and `seat` has what a bridge board adds.

mod built_in;
mod changes;
mod copies;
#[cfg(feature = "cli")]
mod deck_list;
mod definition;
mod error;
mod figure;
mod file;
mod file_deck;
mod file_hands;
mod file_named_deck;
mod hand;
mod player_choice;
mod players;
mod seat;
mod sections;
mod toml_value;

pub(crate) use changes::{GameChanges, LONE_HAND};
#[cfg(feature = "cli")]
pub(crate) use deck_list::DeckList;
pub use definition::Game;
pub(crate) use definition::{Layout, Taker};
pub use error::GameError;
pub(crate) use figure::{Figure, MOST_FIGURES};
pub(crate) use file::MAX_FILE_BYTES;
pub(crate) use file_named_deck::check_card_name;
pub use hand::Hand;
pub(crate) use hand::{DeckIndex, FaceUp, MAX_CARDS, MAX_HANDS, Part, Role};
pub use seat::BoardMarks;
pub(crate) use seat::{Seat, Vulnerability};
pub use sections::HandOrPart;
