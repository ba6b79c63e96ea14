//!

pub mod formats;
mod infer;
mod input;
mod judge;
mod library;
mod parser;
mod provenance;
mod raw;
mod reader;
mod sniff;
#[cfg(test)]
mod tests;

pub use formats::{Format, csv_cell, json_string, json_text};
pub use infer::ReadHints;
pub use input::{Occurrences, ReadError, Skipped};
pub use judge::{DealShape, Numbering, OwnNumbering, RankScale};
pub use library::{DealRecord, RecordError, RecordReader, RecordWriter};
pub use provenance::{Date, Occasion, Origin, Provenance};
pub use raw::{Notation, Problem, Record, Status, WrittenCard};
pub use reader::{Assumption, DealReader};
