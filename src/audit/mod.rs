//! Tests of a series of deals for bias. docs/auditing.md gives the methods and their limits.
//!
//! An `Audit` numbers each deal's cards with `copies`, and adds them to its `tally`. `tables`, `pairs`,
//! `rising`, `repeats` and `figures` each make tests of the counts, and a `Report` holds them with
//! their `Verdict`. For a tiny deck, `exact` follows every path of a method, and needs no sample.

mod auditor;
mod copies;
#[cfg(feature = "cli")]
mod exact;
mod figures;
mod heat;
mod odds;
mod pairs;
mod repeats;
mod report;
mod rising;
mod sortedness;
mod statistic;
mod tables;
mod tally;

pub(crate) use auditor::HandOrder;
pub use auditor::{Audit, ImpossibleDeal};
#[cfg(feature = "cli")]
pub(crate) use exact::PathCounts;
pub(crate) use heat::Heat;
pub use report::{Alpha, Report, TestResult, Verdict};
pub(crate) use report::{Counted, Figure, FigureRow, LEAST_DEALS, Test, Worst};
