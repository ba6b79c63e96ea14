//!

mod audit;
mod cards;
mod reading;

pub use audit::{AuditSubject, p_value, rounded};
pub use cards::span;
