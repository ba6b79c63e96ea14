//!

mod numbering;
mod rules;
pub mod seats;
mod shape;

pub use numbering::{Numbering, OwnNumbering, RankScale, numbers_in};
pub use shape::{DealShape, Distance};
