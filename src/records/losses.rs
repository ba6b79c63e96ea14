//! What a format cannot keep of the deals that are written in it.

use super::file_encoder::FileEncoder;
use super::formats::Extras;
use super::provenance::Occasion;
use crate::dealing::Board;
use crate::game::BoardMarks;

/// Each is a number of deals.
#[derive(Debug, Clone, Copy, Default)]
pub struct Losses {
    /// Boards that were listed again with the same cards, and are written once.
    pub other_rooms: u64,
    pub names: u64,
    pub marks: u64,
    /// The format has no place for an event, a site or a date.
    pub occasions: u64,
    /// It has a place, but cannot spell this event or site.
    pub unspellable_occasions: u64,
}

impl Losses {
    /// Foresees what `count` deals from this board on will lose, before any is dealt.
    pub fn of_run(first: &Board, count: u64, occasion: &Occasion, file: &FileEncoder) -> Self {
        let mut of_first = Self::default();
        of_first.add(first, occasion, file);
        // Marks that are fixed for all boards cannot go with every board's number.
        let has_marks = first.stated != BoardMarks::default();
        Self {
            names: count * of_first.names,
            marks: count * u64::from(has_marks && file.format.extras == Extras::Nothing),
            occasions: count * of_first.occasions,
            ..Self::default()
        }
    }

    /// Counts what is lost of a board that is about to be added to the file.
    pub fn add(&mut self, board: &Board, occasion: &Occasion, file: &FileEncoder) {
        let extras = file.format.extras;
        let written = file.as_written(board);
        let has_own_marks = written.marks() != written.name.usual_marks();
        let has_occasion = *occasion != Occasion::default();
        self.names += u64::from(written.name != board.name);
        self.marks += u64::from(has_own_marks && extras == Extras::Nothing);
        self.occasions += u64::from(has_occasion && extras != Extras::MarksAndOccasion);
    }
}
