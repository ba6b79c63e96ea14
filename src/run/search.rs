//! The search for a plan's deals, on all threads.

use std::ops::ControlFlow;

use super::estimate::{self, Estimate};
use super::plan::Plan;
use super::statistics::{Measurement, add_figures};
use super::threads::{MemoryNeeds, in_batches};
use crate::condition::{Finder, Matches};
use crate::dealing::{DealNumber, DealRange, Lanes};
use crate::text::Message;

/// A long script makes each deal slow, so its batches are kept short. For that, so many of its
/// terms count as one byte of a deal's results.
const TERMS_PER_BYTE: usize = 8;

/// How a search is going, or how it went.
#[derive(Default)]
pub struct SearchSummary {
    pub tried: u64,
    pub kept: u64,
    /// Whether it stopped at the last deal that was wanted, and not after a fixed number of tries.
    pub has_enough: bool,
    /// One for each statistic, of the deals that were kept.
    pub measurements: Vec<Measurement>,
    /// It ended at a deal for which the condition has no value. What was kept before that stands.
    pub fault: Option<Message>,
}

impl SearchSummary {
    pub fn estimate(&self) -> Estimate {
        let kept = self.kept as f64;
        let tried = self.tried as f64;
        if self.has_enough {
            estimate::until_enough(kept, tried)
        } else {
            estimate::of_fixed_sample(kept, tried)
        }
    }
}

impl Plan {
    /// After each batch, `observe` gets the deals that it added, and may end the search.
    pub fn search<Error: From<Message>>(
        &self,
        mut finder: impl Finder + Clone + Send,
        threads: Option<u16>,
        mut observe: impl FnMut(&[DealNumber], &SearchSummary) -> Result<ControlFlow<()>, Error>,
    ) -> Result<SearchSummary, Error> {
        let script = &self.script;
        let figures = script.figures();
        let whole = DealRange {
            first: self.first,
            count: self.tries.min(DealRange::most_from(self.first)),
        };
        // Counting the finder's cost and the script's size keeps a batch short in time, as well as small.
        let numbers = finder.cost() + figures;
        let memory = MemoryNeeds {
            deal_bytes: size_of::<i64>() * numbers + script.size() / TERMS_PER_BYTE,
            thread_bytes: script.size() * size_of::<Lanes<i64>>(),
        };
        let fill = move |range: DealRange, found: &mut Matches| {
            finder.all(range.first, range.count, found);
        };
        let mut summary = SearchSummary {
            measurements: script.statistics.iter().map(Measurement::new).collect(),
            ..SearchSummary::default()
        };
        in_batches(whole, memory, threads, fill, |range, found| {
            let count = (found.numbers.len() as u64).min(self.count - summary.kept);
            let numbers = &found.numbers[..count as usize];
            summary.kept += count;
            let kept_figures = &found.figures[..numbers.len() * figures];
            add_figures(&mut summary.measurements, kept_figures);
            let has_enough = summary.kept == self.count;
            summary.has_enough = has_enough;
            match (numbers.last(), found.fault) {
                (Some(last), _) if has_enough => summary.tried = last.get() - self.first.get() + 1,
                (_, Some((number, error))) => {
                    summary.tried = number.get() - self.first.get();
                    summary.fault = Some(error.at_deal(&number));
                }
                _ => summary.tried += range.count,
            }
            let flow = observe(numbers, &summary)?;
            if has_enough || summary.fault.is_some() {
                return Ok(ControlFlow::Break(()));
            }
            Ok::<_, Error>(flow)
        })?;
        Ok(summary)
    }
}
