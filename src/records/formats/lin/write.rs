//! Writing LIN, laid out as BigDeal does.

use super::{SEATS, SUIT_MARKS, VULNERABLE_MARKS};
use crate::dealing::{Board, Deal};
use crate::game::Vulnerability;
use crate::records::formats::holdings;

pub fn write(board: &Board, deal: &Deal, out: &mut Vec<u8>) {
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
