//! A question about a plan's deals, and what was found of it.

use super::{ExactOdds, Plan, SearchSummary};

/// Once it is answered, it has a sample, a count or both.
pub struct Answer {
    pub plan: Plan,
    pub sample: Option<SearchSummary>,
    pub exact: Option<ExactOdds>,
}

impl Answer {
    /// Whether the condition and all the figures were counted.
    pub fn is_counted(&self) -> bool {
        let has_all = |exact: &ExactOdds| exact.measurements.iter().all(Result::is_ok);
        self.exact.as_ref().is_some_and(has_all)
    }

    /// Whether the count shows that no deal meets the condition.
    pub fn is_impossible(&self) -> bool {
        let exact = self.exact.as_ref();
        exact.is_some_and(|exact| exact.share.is_zero())
    }
}
