//! A search for deals on all threads, with progress, that can be stopped.

use std::ops::ControlFlow;

use super::DealRange;
use super::threads::{Batches, Needs};
use crate::cli::io::{Failure, Progress};
use crate::condition::{Matches, Script, Search};
use crate::dealing::lanes::Lanes;
use crate::dealing::{DealNumber, Setup};
use crate::render::DisplayOptions;
use crate::terminal::Interrupt;

/// So many terms of a script shorten a piece as much as one more byte of results for each deal.
const TERMS_PER_BYTE: usize = 8;

pub struct SearchRun<'a> {
    pub setup: &'a Setup,
    pub script: &'a Script,
    pub first: DealNumber,
    pub tries: u64,
    /// How many deals are enough.
    pub wanted: u64,
    pub threads: Option<u16>,
}

/// How a search went.
#[derive(Default)]
pub struct SearchSummary {
    pub tried: u64,
    pub kept: u64,
    /// A signal, or a deal for which the condition has no value. What was kept before it stands.
    pub stopped_by: Option<Failure>,
}

impl SearchRun<'_> {
    /// `keep` gets the deals that are found, some at a time, with their figures. It may write to
    /// the terminal once it has cleared the progress.
    pub fn run(
        &self,
        display: DisplayOptions,
        interrupt: &Interrupt,
        mut keep: impl FnMut(&[DealNumber], &[i64], &mut Progress) -> Result<(), Failure>,
    ) -> Result<SearchSummary, Failure> {
        let figures = self.script.figures();
        let tries = self.tries.min(u64::MAX - (self.first.get() - 1));
        let whole = DealRange {
            first: self.first,
            count: tries,
        };
        // Counting the script's size keeps a piece short in time, as well as small.
        let deal_bytes = size_of::<i64>() * (1 + figures) + self.script.size() / TERMS_PER_BYTE;
        let mut search = Search::new(self.setup, &self.script.condition());
        let fill = move |range: DealRange, found: &mut Matches| {
            search.all(range.first, range.count, found)
        };

        let mut outcome = SearchSummary::default();
        let mut progress = Progress::new(None, display);
        let thread_bytes = self.script.size() * size_of::<Lanes<i64>>();
        let needs = Needs {
            deal_bytes,
            thread_bytes,
        };
        let batches = Batches::new(whole, needs, self.threads);
        batches.run(fill, |range, found| {
            let count = (found.numbers.len() as u64).min(self.wanted - outcome.kept) as usize;
            let numbers = &found.numbers[..count];
            if !numbers.is_empty() {
                keep(numbers, &found.figures[..count * figures], &mut progress)?;
            }
            outcome.kept += count as u64;
            if let Some(last) = numbers.last().filter(|_| outcome.kept == self.wanted) {
                outcome.tried = last.get() - self.first.get() + 1;
                return Ok(ControlFlow::Break(()));
            }
            if let Some((number, error)) = found.fault {
                outcome.tried = number.get() - self.first.get();
                outcome.stopped_by = Some(Failure::Refused(error.at_deal(&number)));
                return Ok(ControlFlow::Break(()));
            }
            outcome.tried += range.count;
            progress.set_found(outcome.tried, outcome.kept);
            outcome.stopped_by = interrupt.check().err();
            Ok(match outcome.stopped_by {
                Some(_) => ControlFlow::Break(()),
                None => ControlFlow::Continue(()),
            })
        })?;
        Ok(outcome)
    }
}
