//! Reading deals: bytes to lines, lines to records, and records judged against their game.

mod csv;
mod holding;
mod json;
mod judge;
mod line;
mod lines;
mod parser;
mod pbn;
mod pbn_scan;
mod reader;
mod record;
mod shape;
mod sniff;
#[cfg(test)]
mod tests;

pub use reader::Reader;
pub use record::{Item, Notation, Occurrences, Problem, ReadError, Record, Skipped, Status};
pub use shape::{Given, Shape};

use super::{Board, BoardName, Occasion, Origin, Seat, Source, Vulnerability};
