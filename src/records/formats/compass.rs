//! The middle of a compass as a teacher types it, where West and East share their lines.

use itertools::Itertools;

use crate::cards::Suit;
use crate::game::Seat;
use crate::records::error::RecordError;
use crate::records::input::Lines;
use crate::records::raw::{Field, FieldKind, RawRecord};

const SIDE_BY_SIDE: [Seat; 2] = [Seat::West, Seat::East];

pub fn is_west_and_east(line: &str) -> bool {
    let seats = line.split_whitespace().map(Seat::from_text);
    seats.eq(SIDE_BY_SIDE.map(Some))
}

/// Reads from the titles on. Under them stands a line a suit, unless they are an auction's.
pub fn read_west_and_east(lines: &mut Lines) -> Result<Box<RawRecord>, RecordError> {
    let mut record = RawRecord::of_text(lines.number());
    let mut hands = [String::new(), String::new()];
    for symbol in Suit::ALL.map(Suit::symbol) {
        if !lines.advance()? {
            break;
        }
        let Some((_, west, east)) = lines.line().split(symbol).collect_tuple() else {
            lines.hold();
            break;
        };
        for (hand, ranks) in hands.iter_mut().zip([west, east]) {
            *hand += &format!("{symbol} {ranks} ");
        }
    }
    let field = |(seat, hand): (Seat, String)| Field {
        kind: FieldKind::Text,
        ..Field::hand(seat.name(), [hand])
    };
    record.fields = SIDE_BY_SIDE.into_iter().zip(hands).map(field).collect();
    Ok(record)
}
