//! A search that shows its progress, and that a signal can stop.

use std::io;
use std::ops::ControlFlow;

use super::failure::Failure;
use super::progress::Progress;
use crate::condition::Search;
use crate::counting::DirectDealer;
use crate::dealing::DealNumber;
use crate::process::Interrupt;
use crate::render::DisplayOptions;
use crate::run::{Plan, SearchSummary};

pub struct WatchedSearch {
    threads: Option<u16>,
    pub interrupt: Interrupt,
    display: DisplayOptions,
}

impl WatchedSearch {
    /// Signals are put off from here on.
    pub fn new(threads: Option<u16>, display: DisplayOptions) -> io::Result<Self> {
        Ok(Self {
            threads,
            interrupt: Interrupt::catch()?,
            display,
        })
    }

    /// Tries the draws of `direct`, or else the seed's own deals. After each batch, `observe` gets
    /// the deals that it added. It may write to the terminal once it has cleared the progress.
    pub fn run(
        &self,
        plan: &Plan,
        direct: Option<DirectDealer>,
        mut observe: impl FnMut(&[DealNumber], &SearchSummary, &mut Progress) -> Result<(), Failure>,
    ) -> Result<SearchSummary, Failure> {
        let mut progress = Progress::new(None, self.display);
        let watch = |numbers: &[DealNumber], summary: &SearchSummary| {
            observe(numbers, summary, &mut progress)?;
            progress.set_found(summary.tried, summary.kept);
            Ok(match self.interrupt.check() {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            })
        };
        if let Some(dealer) = direct {
            return plan.search(dealer, self.threads, watch);
        }
        let finder = Search::new(&plan.setup, &plan.script.condition());
        plan.search(finder, self.threads, watch)
    }

    /// Fails if the search was stopped by a deal with no value, or by a signal.
    pub fn check_end(&self, summary: &SearchSummary) -> Result<(), Failure> {
        match &summary.fault {
            Some(fault) => Err(fault.clone().into()),
            None => Ok(self.interrupt.check()?),
        }
    }
}
