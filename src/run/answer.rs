//! A question about a plan's deals, and what was found of it.

use super::{ExactMeasurement, ExactOdds, Measurement, Plan, SearchSummary};
use crate::condition::Statistic;

/// Once it is answered, it has a sample, a count or both.
pub struct Answer {
    pub plan: Plan,
    pub sample: Option<SearchSummary>,
    pub exact: Option<ExactOdds>,
}

/// What was found of one statistic. It has neither if a count shows that there is no deal to measure.
pub struct AnsweredFigure<'a> {
    pub statistic: &'a Statistic,
    pub sampled: Option<&'a Measurement>,
    pub exact: Option<&'a ExactMeasurement>,
}

impl Answer {
    pub fn figures(&self) -> impl Iterator<Item = AnsweredFigure<'_>> {
        let sample = self.sample.as_ref();
        let exact = self.exact.as_ref();
        let statistics = self.plan.script.statistics.iter().enumerate();
        statistics.map(move |(place, statistic)| AnsweredFigure {
            statistic,
            sampled: sample.map(|sample| &sample.measurements[place]),
            exact: exact.and_then(|exact| exact.measurements.get(place)?.as_ref().ok()),
        })
    }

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
