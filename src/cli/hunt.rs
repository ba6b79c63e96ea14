//! A search for deals on all threads, with progress, that can be stopped.

use std::ops::ControlFlow;

use super::Failure;
use super::interrupt::Interrupt;
use super::pieces::{Needs, Pieces, Stretch};
use super::progress::Progress;
use crate::condition::{Found, Script, Search};
use crate::dealing::lanes::Lanes;
use crate::dealing::{DealNumber, Setup};
use crate::look::Look;
use crate::message::message;

pub struct Hunt<'a> {
    pub setup: &'a Setup,
    pub script: &'a Script,
    pub first: DealNumber,
    pub tries: u64,
    /// How many deals are enough.
    pub wanted: u64,
    pub threads: Option<u16>,
}

/// How a hunt went.
#[derive(Default)]
pub struct Bag {
    pub tried: u64,
    pub kept: u64,
    /// A signal, or a deal for which the condition has no value. What was kept before it stands.
    pub stopped_by: Option<Failure>,
}

impl Hunt<'_> {
    /// `keep` gets the deals that are found, some at a time, with their figures. It may write to
    /// the terminal once it has cleared the progress.
    pub fn run(
        &self,
        look: Look,
        interrupt: &Interrupt,
        mut keep: impl FnMut(&[DealNumber], &[i64], &mut Progress) -> Result<(), Failure>,
    ) -> Result<Bag, Failure> {
        let figures: usize = self
            .script
            .statistics
            .iter()
            .map(|statistic| statistic.axes.len())
            .sum();
        let tries = self.tries.min(u64::MAX - (self.first.get() - 1));
        let whole = Stretch {
            first: self.first,
            count: tries,
        };
        // Counting the script's size keeps a piece short in time, as well as small.
        let deal_bytes = size_of::<i64>() * (1 + figures) + self.script.size() / 8;
        let mut search = Search::new(self.setup, &self.script.condition());
        let fill = move |stretch: Stretch, found: &mut Found| {
            search.all(stretch.first, stretch.count, found)
        };

        let mut bag = Bag::default();
        let mut progress = Progress::new(None, look);
        let thread_bytes = self.script.size() * size_of::<Lanes<i64>>();
        Pieces::new(
            whole,
            Needs {
                deal_bytes,
                thread_bytes,
            },
            self.threads,
        )
        .run(fill, |stretch, found| {
            let count = (found.numbers.len() as u64).min(self.wanted - bag.kept) as usize;
            let numbers = &found.numbers[..count];
            if !numbers.is_empty() {
                keep(numbers, &found.figures[..count * figures], &mut progress)?;
            }
            bag.kept += count as u64;
            if let Some(last) = numbers.last().filter(|_| bag.kept == self.wanted) {
                bag.tried = last.get() - self.first.get() + 1;
                return Ok(ControlFlow::Break(()));
            }
            if let Some((number, error)) = found.fault {
                bag.tried = number.get() - self.first.get();
                bag.stopped_by = Some(Failure::Refused(
                    message!("deal {number}: {fault}", number)
                        .with_clause("fault", error.message()),
                ));
                return Ok(ControlFlow::Break(()));
            }
            bag.tried += stretch.count;
            progress.set_found(bag.tried, bag.kept);
            bag.stopped_by = interrupt.check().err();
            Ok(match bag.stopped_by {
                Some(_) => ControlFlow::Break(()),
                None => ControlFlow::Continue(()),
            })
        })?;
        Ok(bag)
    }
}
