//! The `text` format: what commands print for people.

mod deal;
mod grid;
mod ink;

pub use deal::DealText;
pub use grid::grid;
pub use ink::{Ink, SuitStyle};
