//!

pub mod given_cards;
mod plan;
mod search;
mod statistics;
mod threads;

pub use plan::{Counting, Plan};
pub use search::Outcome;
pub use search::SearchRun;
pub use statistics::Tallies;
pub use threads::Stretch;
