//! Bridge Base Online's LIN, a stream of `tag|value|` pairs. `read` takes a file, or what `link`
//! finds in a handviewer link, and `write` gives a line a board.

mod link;
mod read;

use std::sync::Arc;

pub use link::is_link;
pub use read::{new_reader, starts_lin};

use super::format::{Extras, Format, GameNeeded, Writing};
use super::holdings;
use crate::dealing::{Board, Deal};
use crate::game::{Seat, Vulnerability};

pub const FORMAT: Format = Format {
    needs: GameNeeded::Bridge,
    needs_numbers: true,
    extras: Extras::Marks,
    ..Format::new("lin", Writing::Record(|_| Ok(Arc::new(write))))
};

/// The order of the hands, and of the dealer's digit from 1.
const SEATS: [Seat; 4] = [Seat::South, Seat::West, Seat::North, Seat::East];
/// In the order of `Vulnerability::ALL`.
const VULNERABLE_MARKS: [&str; 4] = ["0", "n", "e", "b"];
const SUIT_MARKS: [u8; 4] = *b"SHDC";

/// Laid out as BigDeal does.
fn write(board: &Board, deal: &Deal, out: &mut Vec<u8>) {
    let name = &board.name;
    let marks = board.marks();
    let dealer = SEATS.iter().position(|&seat| Some(seat) == marks.dealer);
    out.extend(format!("qx|o{name}|md|{}", dealer.unwrap_or(0) + 1).bytes());
    let hands = holdings::of_deal(deal);
    // East holds the rest.
    for &seat in &SEATS[..3] {
        holdings::write_marked(hands[seat as usize], SUIT_MARKS, out);
        out.push(b',');
    }
    out.pop();
    let vulnerable = VULNERABLE_MARKS[marks.vulnerable.unwrap_or(Vulnerability::None) as usize];
    out.extend(format!("|rh||ah|Board {name}|sv|{vulnerable}|pg||\n").bytes());
}
