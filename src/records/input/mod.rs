//! Turns bytes into `Lines` of text, and counts in `Skipped` what the readers pass over.

mod decode;
mod lines;
mod skipped;

pub use decode::{Region, decoded, next_bytes};
pub use lines::{Lines, MAX_LINE_BYTES};
pub use skipped::{Occurrences, Skipped};
