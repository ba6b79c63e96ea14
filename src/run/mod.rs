//!

pub mod given_cards;
mod plan;
mod search;
mod statistics;
mod threads;

pub use plan::{BoardNumbers, Plan};
pub use search::{SearchRun, SearchSummary};
pub use statistics::Measurements;
pub use threads::DealRange;
