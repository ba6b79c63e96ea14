//! The `text` format: what commands print for people.

mod charts;
mod deal;
mod grid;
mod ink;
mod report;

pub use charts::{HEAT_BORDERS, HEAT_GLYPHS, bar, binned, evidence, heat_level};
pub use deal::DealText;
pub use grid::grid;
pub use ink::{Ink, SuitStyle};
pub use report::ReportText;
