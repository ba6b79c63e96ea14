//! The middle of a compass as a teacher types it, where West and East share their lines.

use itertools::Itertools;

use crate::cards::Suit;
use crate::game::Seat;

use crate::records::input::Lines;
use crate::records::raw::{Field, FieldKind, Gap, NextRecord, RawRecord};

const SIDE_BY_SIDE: [Seat; 2] = [Seat::West, Seat::East];

pub fn is_west_and_east(line: &str) -> bool {
    let seats = line.split_whitespace().map(Seat::from_text);
    seats.eq(SIDE_BY_SIDE.map(Some))
}

/// Reads from the titles on. Under them stands a line a suit, unless they are an auction's.
pub fn read_west_and_east(lines: &mut Lines) -> NextRecord {
    let mut record = RawRecord::of_text(lines.number());
    record.fields = SIDE_BY_SIDE
        .map(|seat| Field::empty_hand(seat.name()))
        .into();
    for symbol in Suit::ALL.map(Suit::symbol) {
        if !lines.advance()? {
            break;
        }
        let Some((_, west, east)) = lines.line().split(symbol).collect_tuple() else {
            lines.hold();
            break;
        };
        for (hand, ranks) in record.fields.iter_mut().zip([west, east]) {
            hand.kind = FieldKind::Text;
            hand.add(Gap::Space, &format!("{symbol} {ranks}"));
        }
    }
    Ok(Some(record))
}
