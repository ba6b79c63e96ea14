//! The `text` format: what commands print for people.

mod deal;
mod grid;
mod handout;
mod replay;
mod report;
mod spelling;

pub use deal::DealText;
pub use grid::grid;
pub use report::ReportText;
pub use spelling::{Spelling, SuitStyle};

pub use handout::Handout;
pub use replay::replay_command;
