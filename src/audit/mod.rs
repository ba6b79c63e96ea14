//! Tests of a series of deals for bias. docs/auditing.md gives the methods and their limits.

mod auditor;
mod exact;
mod figures;
mod heat;
mod odds;
mod pairs;
mod repeats;
mod report;
mod sortedness;
mod statistic;
mod tables;
mod tally;

pub(crate) use auditor::HandOrder;
pub use auditor::{Audit, ImpossibleDeal};
pub(crate) use exact::PathCounts;
pub(crate) use figures::{Figure, FigureRow};
pub(crate) use heat::Heat;
pub use report::{Alpha, Report, TestResult, Verdict};
pub(crate) use report::{Cell, LEAST_DEALS, Test, Worst};
