//! Bridge Base Online's LIN, a line a board, laid out as BigDeal does.

use crate::cards::Suit;
use crate::dealing::Board;
use crate::game::{Seat, Vulnerability};
use crate::records::formats::holdings::{self, Holdings};

/// The order of the hands, and of the dealer's digit from 1.
pub const SEATS: [Seat; 4] = [Seat::South, Seat::West, Seat::North, Seat::East];

/// The board's name must be a number.
pub fn write(board: &Board, holdings: &Holdings, out: &mut Vec<u8>) {
    let dealer = SEATS
        .iter()
        .position(|&seat| Some(seat) == board.dealer())
        .unwrap_or(0)
        + 1;
    out.extend_from_slice(format!("qx|o{}|md|{dealer}", board.name).as_bytes());
    // East holds the rest.
    for &seat in &SEATS[..3] {
        holdings::write_marked(
            holdings[seat as usize],
            Suit::ALL.map(|suit| suit.letter() as u8),
            out,
        );
        out.push(b',');
    }
    out.pop();
    let vulnerable = match board.vulnerable() {
        Some(Vulnerability::None) | None => '0',
        Some(Vulnerability::NorthSouth) => 'n',
        Some(Vulnerability::EastWest) => 'e',
        Some(Vulnerability::All) => 'b',
    };
    out.extend_from_slice(
        format!("|rh||ah|Board {}|sv|{vulnerable}|pg||\n", board.name).as_bytes(),
    );
}
