//! Files of deals: reading any of them, judging what was read, and writing ours.
//!
//! `DealReader` reads in steps. `input` turns bytes into lines. The `formats` take what is strictly
//! theirs, and `cutter` gives the rest to the `tokenizer`, which knows no cards. Either gives a
//! `RawRecord` from `raw`. A `lexicon` turns its words into cards. `opening` has `reading` rank all
//! ways to do that, to join lines and to name the game, on the start of the file. The best one is
//! followed to the end, and `judge` turns each deal into a `Record` with a verdict.
//!
//! To write, a `FileEncoder` drives the `Encoder` of one `Format`. `library` is what other programs
//! get of all this, and `for_program` has what only ours does with the records.

mod cutter;
mod error;
mod file_encoder;
#[cfg(feature = "cli")]
mod for_program;
pub mod formats;
mod hints;
mod input;
mod judge;
mod lexicon;
mod library;
mod opening;
mod provenance;
mod raw;
mod reader;
mod reading;
#[cfg(test)]
mod tests;
mod tokenizer;

pub use error::{RecordError, RecordErrorKind};
pub use file_encoder::FileEncoder;
#[cfg(feature = "cli")]
pub use for_program::*;
pub use formats::{
    ByteForm, Encoder, Extras, FORMATS, FileContents, Format, GameNeeded, Purpose, RecordFormat,
    TEXT, WholeFile, Writing, asks_for_text, csv_cell, format_of_file, is_link, json_text,
};
pub use hints::ReadHints;
pub use input::{Occurrences, decoded, next_bytes};
pub use judge::{
    DealShape, Grounds, Lack, Numbering, OwnNumbering, RankScale, Record, Status, as_dealt,
};
pub use lexicon::typed_cards;
pub use library::{DealRecord, RecordReader, RecordWriter};
pub use provenance::{Date, Occasion, Origin, Provenance};
pub use raw::{CardToken, Notation, Problem, glimpse};
pub use reader::DealReader;
