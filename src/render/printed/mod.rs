//! What commands print for people: a deal, a trace, an audit's report, odds.
//!
//! A `Spelling` says how cards are written, and `grid` lines cells up in columns.

mod deal;
mod grid;
mod handout;
mod histogram;
mod memory;
mod odds;
mod replay;
mod report;
mod spelling;

pub use deal::DealText;
pub use grid::grid;
pub use handout::Handout;
pub use histogram::histograms;
pub use memory::memory_text;
pub use odds::{exact_odds_text, odds_text};
pub use replay::{GameFile, direct_options, replay_command};
pub use report::ReportText;
pub use spelling::{Spelling, SuitStyle};
