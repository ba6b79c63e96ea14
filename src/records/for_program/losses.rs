//! What a format cannot keep of the deals that are written in it.

use crate::dealing::Board;
use crate::records::file_encoder::FileEncoder;
use crate::records::formats::Extras;
use crate::records::provenance::Occasion;
use crate::text::Text;

/// Each number is one of deals.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Losses {
    /// Boards that were listed again with the same cards, and are written once.
    pub other_rooms: u64,
    pub names: u64,
    pub marks: u64,
    /// Of the event, the site and the date, those that the format has no place for.
    pub occasion_parts: Vec<Text>,
    /// It has a place, but cannot spell this event or site.
    pub unspellable_occasions: u64,
    /// A sheet has one heading, and some deal has another event, site or date than that.
    pub has_other_occasions: bool,
}

impl Losses {
    /// Counts what is lost of a board that is about to be added to the file.
    pub fn add(&mut self, board: &Board, file: &FileEncoder) {
        let extras = file.format.extras;
        let written = file.as_written(board);
        let has_own_marks = written.marks() != written.name.usual_marks();
        self.names += u64::from(written.name != board.name);
        self.marks += u64::from(has_own_marks && extras == Extras::Nothing);
    }

    pub fn add_occasion(&mut self, occasion: &Occasion, file: &FileEncoder) {
        let has_place = file.format.extras == Extras::MarksAndOccasion;
        for part in occasion.stated_parts() {
            if !has_place && !self.occasion_parts.contains(&part) {
                self.occasion_parts.push(part);
            }
        }
    }
}
