//!

pub mod by_suit;
mod record;
pub mod words;

pub use record::{Blank, CardGroup, Notation, Problem, Record, Status, WrittenCard, excerpt};

pub use words::CardToken;
