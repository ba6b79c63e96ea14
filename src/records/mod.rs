//! Hand records. Each format has its writer here, and its reader under the same name in `read`.

mod board;
mod csv;
mod douzero;
mod format;
mod holding;
mod json;
mod lin;
mod line;
pub(crate) mod machine;
mod pbn;
mod public;
mod ranks;
mod read;
mod source;
mod writer;

pub(crate) use crate::game::{Seat, Vulnerability};
pub use board::{Board, BoardName};
pub use csv::checked_cell as csv_cell;
pub use format::Format;
pub use holding::sorted as in_bridge_order;
pub use json::{is_direction_mark, quoted as json_string, text_of as json_text};
pub use read::{
    Assumption, Given, Item, Notation, Numbering, Occurrences, OwnNumbering, Problem, RankScale,
    ReadError, Reader, Record, Shape, Skipped, Status,
};
pub use read::{NumberingError, is_link};
pub use source::DateError;
pub use source::{Date, Occasion, Origin, Source};
pub use writer::{WriteError, Writer, check_is_bridge};

pub use public::{DealRecord, RecordError, RecordReader, RecordWriter};
