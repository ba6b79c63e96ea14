//! A search that shows its progress, and that a signal can stop.

use std::ops::ControlFlow;

use super::failure::Failure;
use super::progress::Progress;
use crate::condition::{Finder, Search};
use crate::dealing::DealNumber;
use crate::render::DisplayOptions;
use crate::run::{Plan, SearchSummary};
use crate::terminal::Interrupt;

pub struct WatchedSearch<'a> {
    pub plan: &'a Plan,
    pub threads: Option<u16>,
    pub interrupt: Interrupt,
    pub display: DisplayOptions,
}

impl WatchedSearch<'_> {
    /// Searches the seed's own deals.
    pub fn run(
        &self,
        observe: impl FnMut(&[DealNumber], &SearchSummary, &mut Progress) -> Result<(), Failure>,
    ) -> Result<SearchSummary, Failure> {
        let finder = Search::new(&self.plan.setup, &self.plan.script.condition());
        self.run_with(finder, observe)
    }

    /// After each batch, `observe` gets the deals that it added. It may write to the terminal once
    /// it has cleared the progress.
    pub fn run_with(
        &self,
        finder: impl Finder + Clone + Send,
        mut observe: impl FnMut(&[DealNumber], &SearchSummary, &mut Progress) -> Result<(), Failure>,
    ) -> Result<SearchSummary, Failure> {
        let mut progress = Progress::new(None, self.display);
        self.plan.search(finder, self.threads, |numbers, summary| {
            observe(numbers, summary, &mut progress)?;
            progress.set_found(summary.tried, summary.kept);
            Ok(match self.interrupt.check() {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            })
        })
    }

    /// Fails if the search was stopped by a deal with no value, or by a signal.
    pub fn check_end(&self, summary: &SearchSummary) -> Result<(), Failure> {
        match &summary.fault {
            Some(fault) => Err(fault.clone().into()),
            None => Ok(self.interrupt.check()?),
        }
    }
}
