//!

mod error;
mod lines;
mod skipped;

pub use error::ReadError;
pub use lines::{Lines, MAX_LINE_BYTES};
pub use skipped::{Occurrences, Skipped};
