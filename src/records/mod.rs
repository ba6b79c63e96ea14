//! Files of deals: reading any of them, judging what was read, and writing ours.
//!
//! `DealReader` reads in steps. `input` turns bytes into lines. The `formats` take what is strictly
//! theirs, and `cutter` gives the rest to the `tokenizer`, which knows no cards. Either gives a
//! `RawRecord` from `raw`. A `lexicon` turns its words into cards. `opening` has `reading` rank all
//! ways to do that, to join lines and to name the game, on the start of the file. The best one is
//! followed to the end, and `judge` turns each deal into a `Record` with a verdict.
//!
//! To write, a `FileEncoder` drives the `Encoder` of one `Format`. `BoardSet`, `Conversion` and
//! `FileAudit` take the records of other files, and `library` is what programs get of all this.

#[cfg(feature = "cli")]
mod convert;
mod cutter;
mod error;
#[cfg(feature = "cli")]
mod file_audit;
mod file_encoder;
pub mod formats;
mod hints;
mod input;
mod judge;
mod lexicon;
mod library;
#[cfg(feature = "cli")]
mod losses;
mod opening;
mod provenance;
mod raw;
mod reader;
mod reading;
#[cfg(feature = "cli")]
mod selection;
#[cfg(test)]
mod tests;
mod tokenizer;
#[cfg(feature = "cli")]
mod unseen;
#[cfg(feature = "cli")]
mod values;

#[cfg(feature = "cli")]
pub use convert::{Changes, Conversion};
pub use error::{RecordError, RecordErrorKind};
#[cfg(feature = "cli")]
pub use file_audit::{FileAudit, MOST_BOARDS};
pub use file_encoder::FileEncoder;
pub use formats::{
    ByteForm, Encoder, FORMATS, FileContents, Format, GameNeeded, Purpose, RecordFormat, TEXT,
    WholeFile, Writing, asks_for_text, csv_cell, format_of_file, is_link, json_text,
};
pub use hints::ReadHints;
pub use input::{Occurrences, Region, decoded, next_bytes};
pub use judge::{
    DealShape, Grounds, Lack, Numbering, OwnNumbering, RankScale, Record, Status, as_dealt,
};
pub use lexicon::typed_cards;
pub use library::{DealRecord, RecordReader, RecordWriter};
#[cfg(feature = "cli")]
pub use losses::Losses;
pub use provenance::{Date, Occasion, Origin, Provenance};
pub use raw::{Notation, Problem, WrittenCard, glimpse};
pub use reader::DealReader;
#[cfg(feature = "cli")]
pub use selection::{BoardList, BoardSet, SetNumbers};
#[cfg(feature = "cli")]
pub use unseen::UnseenCards;
#[cfg(feature = "cli")]
pub use values::read_values;
