//! What the reader takes for granted about a record, and the user should hear of.

use crate::records::judge::{DealShape, seats};
use crate::records::raw::{Notation, RawRecord};
use crate::text::{Message, message};

/// What is assumed in reading this record as a deal of this shape.
pub fn assumptions_about(record: &RawRecord, shape: &DealShape) -> Vec<Message> {
    let mut assumptions = Vec::new();
    let count = shape.margins.count();
    if count > 0 {
        assumptions.push(message!(AssumedMargins, count));
    }
    let seating = seats::seat(&record.groups, &shape.game, &shape.sizes);
    if !shape.is_deck(record) && seating.is_by_place {
        assumptions.push(message!(AssumedSeatsInOrder));
    }
    if record
        .labels()
        .filter(|label| seats::is_role(label))
        .count()
        > 1
    {
        assumptions.push(message!(AssumedSeatsByRole));
    }
    if shape.cards_of(record).notation == Notation::Unordered {
        assumptions.push(message!(AssumedUnlistedPile));
    }
    assumptions
}
