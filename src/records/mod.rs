//! Hand records: a file a format, each with its writer and its reader.

mod board;
mod csv;
mod format;
mod holding;
mod json;
mod pbn;
mod ranks;
mod source;
mod writer;

pub use board::{Board, BoardName, Seat, Vulnerability};
pub use csv::checked_cell as csv_cell;
pub use format::Format;
pub use json::quoted as json_string;
pub use source::{Date, Occasion, Origin, Source};
pub use writer::{WriteError, Writer};
