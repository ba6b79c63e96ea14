//! Files of deals: reading any of them, judging what was read, and writing ours.
//!
//! `DealReader` reads in steps. `input` turns bytes into lines. `parser` asks each of the `formats`
//! whether the file is its own, and leaves the rest to `infer`. Either gives a `RawRecord` from
//! `raw`, and `collector` makes one of each deal. From the first deals, `infer` recognises the
//! game as a `DealShape`, by which `judge` turns each raw record into a `Record` with a verdict.
//!
//! To write, a `FileEncoder` drives the `Encoder` of one `Format`. `Conversion` and `FileAudit`
//! take the records of other files, and `library` is what programs get of all this.

mod collector;
mod convert;
mod error;
mod file_audit;
pub mod formats;
mod infer;
mod input;
mod judge;
mod library;
mod losses;
mod parser;
mod provenance;
mod raw;
mod reader;
#[cfg(test)]
mod tests;
mod writer;

pub use convert::{Changes, Conversion};
pub use error::{RecordError, RecordErrorKind};
pub use file_audit::{FileAudit, MOST_BOARDS};
#[cfg(feature = "cli")]
pub use formats::format_of_file;
pub use formats::{
    ByteForm, Encoder, FORMATS, FileContents, Format, GameNeeded, Purpose, RecordFormat, TEXT,
    WholeFile, Writing, csv_cell, is_link, json_text,
};
pub use infer::{Assumption, ReadHints};
pub use input::{Occurrences, next_bytes};
pub use judge::{DealShape, Numbering, OwnNumbering, RankScale, Record, Status};
pub use library::{DealRecord, RecordReader, RecordWriter};
pub use losses::Losses;
pub use provenance::{Date, Occasion, Origin, Provenance};
pub use raw::{Problem, WrittenCard};
pub use reader::DealReader;
pub use writer::FileEncoder;
