//! What the reader took for granted.

use crate::game::Game;
use crate::records::judge::{DealShape, seats};
use crate::records::raw::{Notation, RawRecord};

/// Something that the reader took for granted, and that the user should hear of.
#[derive(Debug, Clone, PartialEq)]
pub enum Assumption {
    /// The cards are in this field, and other lists were passed over.
    Field(String),
    /// The first row counts 0, 1, 2 and so on.
    Header { line: u64 },
    /// This many values beside each deck are no cards.
    Margins(usize),
    /// A deal runs over several lines.
    SeveralLines,
    /// The hands' labels name no seats.
    SeatsInOrder,
    /// The players are named by their roles, which are settled after the deal.
    SeatsByRole,
    /// The last hand is not listed, and is taken to be the rest of the deck.
    UnlistedPile,
    /// Every deal is a few cards short of this game's.
    JustShortOf { game: Game, by: usize },
}

impl Assumption {
    /// What is assumed in reading this record as a deal of this shape.
    pub fn of_record(record: &RawRecord, shape: &DealShape) -> Vec<Self> {
        let mut assumptions = Vec::new();
        if shape.margins != [0, 0] {
            assumptions.push(Self::Margins(shape.margins.iter().sum()));
        }
        let seating = seats::seat(&record.groups, &shape.game, &shape.sizes);
        if !shape.is_deck(record) && seating.is_by_place {
            assumptions.push(Self::SeatsInOrder);
        }
        if record
            .labels()
            .filter(|label| seats::is_role(label))
            .count()
            > 1
        {
            assumptions.push(Self::SeatsByRole);
        }
        if shape.cards_of(record).notation == Notation::Unordered {
            assumptions.push(Self::UnlistedPile);
        }
        assumptions
    }
}
