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
pub use infer::Given;
pub use input::{Occurrences, ReadError, Skipped};
pub use judge::{Numbering, NumberingError, OwnNumbering, RankScale, Shape};
pub use library::{DealRecord, RecordError, RecordReader, RecordWriter};
pub use provenance::{Date, DateError, Occasion, Origin, Source};
pub use raw::{Item, Notation, Problem, Record, Status};
pub use reader::{Assumption, Reader};
