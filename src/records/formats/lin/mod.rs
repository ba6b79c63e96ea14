//! Bridge Base Online's LIN, a stream of `tag|value|` pairs. `read` takes a file, or what `link`
//! finds in a handviewer link, and `write` gives a line a board.

mod link;
mod read;
mod write;

use std::sync::Arc;

pub use link::is_link;
pub use read::{new_reader, starts_lin};

use super::format::{Extras, Format, GameNeeded, Writing};
use crate::game::Seat;

pub const FORMAT: Format = Format {
    needs: GameNeeded::Bridge,
    needs_numbers: true,
    extras: Extras::Marks,
    ..Format::new("lin", Writing::Record(|_| Ok(Arc::new(write::write))))
};

/// The order of the hands, and of the dealer's digit from 1.
const SEATS: [Seat; 4] = [Seat::South, Seat::West, Seat::North, Seat::East];
/// In the order of `Vulnerability::ALL`.
const VULNERABLE_MARKS: [&str; 4] = ["0", "n", "e", "b"];
const SUIT_MARKS: [u8; 4] = *b"SHDC";
