//! What only the program does with files of deals.
//!
//! A `BoardSet` chooses among their records, a `Conversion` writes them in another format with its
//! `Losses`, and a `FileAudit` tests them. `values` reads a log that has figures and no cards.

mod convert;
mod file_audit;
mod losses;
mod selection;
mod values;

pub use convert::Conversion;
pub use file_audit::{FileAudit, MOST_BOARDS};
pub use losses::Losses;
pub use selection::{BoardList, BoardSet};
pub use values::read_values;
