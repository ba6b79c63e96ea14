//! Files of deals: reading any of them, judging what was read, and writing ours.
//!
//! `DealReader` reads in steps. `input` turns bytes into lines. `parser` asks each of the `formats`
//! whether the file is its own, and leaves the rest to `infer`. Either gives a `RawRecord` from
//! `raw`, and `collector` makes one of each deal. From the first deals, `infer` recognises the
//! game as a `DealShape`, by which `judge` turns each raw record into a `Record` with a verdict.
//!
//! To write, a `FileEncoder` drives the `Encoder` of one `Format`. `BoardSet`, `Conversion` and
//! `FileAudit` take the records of other files, and `library` is what programs get of all this.

mod collector;
#[cfg(feature = "cli")]
mod convert;
mod error;
#[cfg(feature = "cli")]
mod file_audit;
mod file_encoder;
pub mod formats;
mod infer;
mod input;
mod judge;
mod library;
#[cfg(feature = "cli")]
mod losses;
mod opening;
mod parser;
mod provenance;
mod raw;
mod reader;
#[cfg(feature = "cli")]
mod selection;
#[cfg(test)]
mod tests;

#[cfg(feature = "cli")]
pub use convert::{Changes, Conversion};
pub use error::{RecordError, RecordErrorKind};
#[cfg(feature = "cli")]
pub use file_audit::{FileAudit, MOST_BOARDS};
#[cfg(feature = "cli")]
pub use file_encoder::FileEncoder;
pub use formats::RecordFormat;
#[cfg(feature = "cli")]
pub use formats::{
    ByteForm, Encoder, FORMATS, FileContents, Format, GameNeeded, Purpose, TEXT, WholeFile,
    Writing, asks_for_text, csv_cell, format_of_file, is_link, json_text,
};
#[cfg(feature = "cli")]
pub use infer::{ReadHints, typed_cards};
#[cfg(feature = "cli")]
pub use input::{Occurrences, next_bytes};
#[cfg(feature = "cli")]
pub use judge::{DealShape, Grounds, Numbering, OwnNumbering, RankScale, Record, Status, as_dealt};
pub use library::{DealRecord, RecordReader, RecordWriter};
#[cfg(feature = "cli")]
pub use losses::Losses;
#[cfg(feature = "cli")]
pub use provenance::{Date, Occasion, Origin, Provenance};
#[cfg(feature = "cli")]
pub use raw::{Notation, Problem, WrittenCard};
#[cfg(feature = "cli")]
pub use reader::DealReader;
#[cfg(feature = "cli")]
pub use selection::{BoardList, BoardSet, SetNumbers};
