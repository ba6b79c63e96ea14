//! Portable Bridge Notation 2.1. `scan` finds the tags in a file, `read` gathers them into games,
//! and `write` gives the standard's strict export form.

mod read;
mod scan;
mod write;

pub use read::new_reader;

use super::format::{ByteForm, Extras, Format, GameNeeded, Writing};

pub const FORMAT: Format = Format {
    bytes: ByteForm::Latin1,
    needs: GameNeeded::Bridge,
    extras: Extras::MarksAndOccasion,
    ..Format::new("pbn", Writing::Record(write::new_encoder))
};
