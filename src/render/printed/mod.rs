//! What commands print for people: a deal, a trace, an audit's report, odds.
//!
//! A `Spelling` says how cards are written, and `grid` lines cells up in columns.

mod deal;
mod grid;
mod handout;
mod histogram;
mod odds;
mod odds_by_hand;
mod replay;
mod report;
mod spelling;

pub use deal::DealView;
pub use grid::grid;
pub use handout::{Answers, Handout};
pub use histogram::histograms;
pub use odds::{odds_text, what_is_dealt};
pub use odds_by_hand::OddsByHand;
pub use replay::{GameSource, Replay};
pub use report::AuditResult;
pub use spelling::{Spelling, SuitStyle};
