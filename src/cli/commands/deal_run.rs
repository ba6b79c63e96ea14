//! The work of `card-table deal`, once it has a plan and somewhere to write.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::forecast::{TRIES_BEFORE_FORECAST, forecast};
use crate::cli::io::{DealWriter, ExitStatus, Failure, Progress, WatchedSearch, console, tell};
use crate::counting::DirectDealer;
use crate::dealing::{Board, DealRange, Dealer};
use crate::game::Layout;
use crate::records::GameNeeded;
use crate::render::{DisplayOptions, histograms};
use crate::run::{MemoryNeeds, Plan, SearchSummary, in_batches};

const DRAWS_BEFORE_WARNING: u64 = 200_000;

/// A plan, and how its deals are to be made.
pub struct DealRun<'a> {
    pub plan: &'a Plan,
    /// Without it, deals that must meet a script are searched for.
    pub direct: Option<DirectDealer>,
    /// Whether they are the numbered deals of a seed that is no secret. Only then could the advice
    /// of a forecast be taken.
    pub is_seed_open: bool,
    pub threads: Option<u16>,
    pub display: DisplayOptions,
}

impl DealRun<'_> {
    /// Deals every number of the plan's range.
    pub fn deal_all(&self, mut writer: DealWriter) -> Result<(), Failure> {
        let plan = self.plan;
        let whole = plan.range();
        let encoder = Arc::clone(&writer.file.encoder);
        let order = writer.file.format.order(plan.setup.order());
        let mut dealer = Dealer::new(&plan.setup.with_order(order));
        if writer.file.format.whole_file.is_some() {
            for number in whole.numbers() {
                let board = Board::numbered(number, plan.marks);
                writer.file.add(&board, dealer.deal(number))?;
            }
            return writer.end()?.finish();
        }
        let mut encode = move |range: DealRange, bytes: &mut Vec<u8>| {
            bytes.clear();
            encoder.write_range(range, plan.marks, &mut dealer, bytes);
        };
        let mut one_deal = Vec::new();
        encode(DealRange { count: 1, ..whole }, &mut one_deal);
        let memory = MemoryNeeds {
            deal_bytes: one_deal.len(),
            thread_bytes: 0,
        };
        let mut progress = Progress::new(Some(plan.count), self.display);
        let mut done = 0;
        writer.flush()?;
        in_batches(whole, memory, self.threads, encode, |range, bytes| {
            done += range.count;
            // Deals scrolling by are progress enough, and a bar would garble them.
            if !writer.output.is_terminal() {
                progress.set(done);
            }
            writer.write(bytes).map(ControlFlow::Continue)
        })?;
        writer.end()?.finish()
    }

    /// Deals those that meet the script. If it is interrupted, they are still written.
    pub fn deal_to_order(&self, mut writer: DealWriter) -> Result<ExitStatus, Failure> {
        let Self { plan, display, .. } = *self;
        let search = WatchedSearch::new(self.threads, display)?;
        writer.output.ignore_interrupts();
        let summary = self.write_found(&search, &mut writer)?;
        let SearchSummary { kept, tried, .. } = summary;
        let ending = search.check_end(&summary);
        // As in `dealer`, a script may end at its `generate`. But a caller must learn that its old
        // file is still there.
        let is_done = plan.are_tries_from_script && ending.is_ok() && !writer.output.has_old_file();
        // An old file is replaced only by a whole one, and no file is written without deals.
        if kept > 0 || kept == plan.count {
            writer.end()?.finish_as(kept == plan.count, display)?;
        }
        if kept > 0 && !plan.script.statistics.is_empty() {
            let text = histograms(&summary.measurements, display.language);
            console::note(display, text.trim_end());
        }
        if kept == plan.count {
            return Ok(ExitStatus::Done);
        }
        tell!(display, FoundFewer, kept, count = plan.count, tried);
        ending?;
        if kept == 0 && plan.script.names_cards {
            tell!(display, TryGive);
        } else if !plan.are_tries_from_script && self.is_seed_open {
            tell!(display, TryDirect);
        } else if !plan.are_tries_from_script {
            tell!(display, TryMore);
        }
        Ok(if is_done {
            ExitStatus::Done
        } else {
            ExitStatus::CouldNot
        })
    }

    fn write_found(
        &self,
        search: &WatchedSearch,
        writer: &mut DealWriter,
    ) -> Result<SearchSummary, Failure> {
        let Self { plan, display, .. } = *self;
        let mut dealer = Dealer::new(&plan.setup);
        let mut direct = self.direct.clone();
        let is_bridge = plan.setup.game().layout() == Layout::Compass
            || writer.file.format.needs == GameNeeded::Bridge;
        let counts_boards = is_bridge || direct.is_some();
        let mut is_warned = false;
        search.run(plan, direct.clone(), |numbers, summary, progress| {
            for &number in numbers {
                let mut board = plan.board(number, counts_boards.then_some(writer.file.written));
                if let Some(direct) = &mut direct {
                    // A draw is none of the seed's numbered deals.
                    board.number = None;
                    writer.file.add(&board, direct.deal(number))?;
                } else {
                    writer.file.add(&board, dealer.deal(number))?;
                }
                writer.flush_if_full()?;
            }
            // Nothing is written before the first deal, not even a header.
            if !numbers.is_empty() {
                if writer.output.is_terminal() {
                    progress.clear();
                }
                writer.flush()?;
            }
            let SearchSummary { tried, kept, .. } = *summary;
            let is_slow = kept == 0 && (DRAWS_BEFORE_WARNING..plan.tries).contains(&tried);
            if !is_warned && self.is_seed_open && tried >= TRIES_BEFORE_FORECAST.min(plan.tries) {
                forecast(plan, summary, progress, display)?;
                is_warned = true;
            } else if !is_warned && direct.is_some() && is_slow {
                progress.clear();
                tell!(display, NoneSoFar, tried, tries = plan.tries);
                is_warned = true;
            }
            Ok(())
        })
    }
}
