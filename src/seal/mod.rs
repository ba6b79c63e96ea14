//!

mod file;

pub use file::{KeyArgs, MOST_DEALS, Opened, Seal};
