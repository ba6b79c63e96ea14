//! One deal of a file, with the verdict on it.

use std::borrow::Cow;

use crate::cards::Card;
use crate::dealing::{Board, Deal, Landlord};
use crate::game::DeckIndex;
use crate::records::provenance::Provenance;
use crate::records::raw::{Notation, Problem};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Complete,
    /// An end position, or a deal with unknown hands or cards.
    Partial,
    Wrong,
    /// It would be wrong if its game were sure.
    Doubtful,
    /// It may be sound, but could not be read.
    Unread,
}

#[derive(Debug, Clone)]
pub struct Record {
    pub line: u64,
    /// A deal with no name of its own is named by its place in the file.
    pub board: Board,
    pub has_own_name: bool,
    /// Whether it is a bridge board, which a tournament's file has once for every table.
    pub may_be_replayed: bool,
    /// The day or the session that the file gives, in any form.
    pub day: Option<String>,
    pub provenance: Provenance,
    pub notation: Notation,
    pub deal: Deal,
    /// Empty unless the record is a whole deck, which `deal` has dealt out.
    pub deck: Vec<Card>,
    /// Each card's index in the fresh deck, if the file's numbers tell even twins apart.
    pub indices: Vec<DeckIndex>,
    /// Set if a player holds the bottom cards too.
    pub landlord: Option<Landlord>,
    pub problems: Vec<Problem>,
    pub status: Status,
}

/// The deal before a landlord, if it has one, took the bottom cards.
pub fn as_dealt(deal: &Deal, landlord: Option<Landlord>) -> Cow<'_, Deal> {
    match landlord {
        Some(landlord) => Cow::Owned(landlord.undo(deal)),
        None => Cow::Borrowed(deal),
    }
}
