//!

pub mod by_suit;
mod record;
pub mod words;

pub use record::{Blank, Group, Item, Notation, Problem, Record, Status, excerpt};

pub use words::Token;
