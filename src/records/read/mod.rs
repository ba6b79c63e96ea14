//! Reading deals, in steps that each know one thing.
//!
//! | step | files |
//! |---|---|
//! | cut the input into records | `lines`, `sniff`, `parser`, `gather`, `csv`, `diagram`, `pbn` |
//! | find the cards in a record | `tree`, `find`, `fields` |
//! | read each card | `words`, `numbering`, `holding` |
//! | group the cards into hands | `blocks`, `shape` |
//! | seat the hands | `seats` |
//! | name the game | `recognise` |
//! | say what is wrong | `judge` |

mod blocks;
mod csv;
mod diagram;
mod dlm;
mod error;
mod facts;
mod fields;
mod find;
mod gather;
mod holding;
mod judge;
mod lin;
mod lines;
mod machine;
mod numbering;
mod parser;
mod pbn;
mod pbn_scan;
mod reader;
mod recognise;
mod record;
mod seats;
mod shape;
mod skipped;
mod sniff;
#[cfg(test)]
mod tests;
mod tree;
mod words;

pub use error::ReadError;
pub use lin::is_link;
pub use numbering::NumberingError;
pub use numbering::{Numbering, OwnNumbering, RankScale};
pub use reader::{Assumption, Reader};
pub use recognise::Given;
pub use record::{Item, Notation, Problem, Record, Status};
pub use shape::Shape;
pub use skipped::{Occurrences, Skipped};

use super::{Board, BoardName, Occasion, Origin, Seat, Source, Vulnerability};
