//! Tests of a series of deals for bias. docs/auditing.md gives the methods and their limits.
//!
//! An `Audit` numbers each deal's cards with `copies`, and adds them to its `tally`. `tables`, `pairs`,
//! `rising` and `repeats` each make tests of the counts. `figures` fills a `Histogram` for each of the game's
//! figures, which `fit` tests. A `Report` holds the tests with their `Verdict`, and what `known_bugs` makes
//! of a failure. For a tiny deck, `exact` follows every path of a method, and needs no sample.

mod auditor;
mod copies;
#[cfg(feature = "cli")]
mod exact;
mod figures;
mod fit;
mod heat;
mod histogram;
mod known_bugs;
mod outcome;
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
pub(crate) use figures::Suits;
pub(crate) use heat::Heat;
pub(crate) use histogram::Histogram;
pub(crate) use known_bugs::Bug;
pub use outcome::TestResult;
pub(crate) use outcome::{LEAST_DEALS, Label, Test, Worst};
pub use report::{Alpha, Report, Verdict};
