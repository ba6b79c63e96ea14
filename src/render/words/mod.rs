//!

mod audit;
mod cards;
mod reading;

pub use audit::{Subject, p_value, rounded};
pub use cards::span;
