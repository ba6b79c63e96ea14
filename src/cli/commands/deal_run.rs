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
use crate::run::{Batches, BoardNumbers, MemoryNeeds, Plan, SearchSummary};

const DRAWS_BEFORE_WARNING: u64 = 200_000;

/// Deals every number of the plan's range.
pub fn deal_all(
    plan: &Plan,
    threads: Option<u16>,
    mut writer: DealWriter,
    display: DisplayOptions,
) -> Result<(), Failure> {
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
    let mut progress = Progress::new(Some(plan.count), display);
    let mut done = 0;
    writer.flush()?;
    Batches::new(whole, memory, threads).run(encode, |range, bytes| {
        done += range.count;
        // Deals scrolling by are progress enough, and a bar would garble them.
        if !writer.output.is_terminal() {
            progress.set(done);
        }
        writer.write(bytes).map(ControlFlow::Continue)
    })?;
    writer.end()?.finish()
}

/// How the deals that meet a script are found.
pub enum Approach {
    Search,
    /// With no forecast, since its advice could not be taken.
    SealedSearch,
    Direct(Box<DirectDealer>),
}

/// Deals those that meet the script. If it is interrupted, they are still written.
pub fn deal_to_order(
    plan: &Plan,
    approach: Approach,
    threads: Option<u16>,
    mut writer: DealWriter,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let search = WatchedSearch::new(threads, display)?;
    writer.output.ignore_interrupts();
    let summary = write_found(plan, &approach, &search, &mut writer, display)?;
    let SearchSummary { kept, tried, .. } = summary;
    let ending = search.check_end(&summary);
    // As in `dealer`, a script may end at its `generate`. But a caller must learn that its old file
    // is still there.
    let is_done = plan.are_tries_from_script && ending.is_ok() && !writer.output.has_old_file();
    // An old file is replaced only by a whole one, and no file is written without deals.
    if kept == plan.count {
        writer.end()?.finish()?;
    } else if kept > 0 {
        writer.end()?.finish_as_partial(display)?;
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
    } else if !plan.are_tries_from_script {
        match approach {
            Approach::Search => tell!(display, TryDirect),
            Approach::SealedSearch | Approach::Direct(_) => tell!(display, TryMore),
        }
    }
    Ok(if is_done {
        ExitStatus::Done
    } else {
        ExitStatus::CouldNot
    })
}

fn write_found(
    plan: &Plan,
    approach: &Approach,
    search: &WatchedSearch,
    writer: &mut DealWriter,
    display: DisplayOptions,
) -> Result<SearchSummary, Failure> {
    let mut dealer = Dealer::new(&plan.setup);
    let mut direct = match approach {
        Approach::Direct(direct) => Some(DirectDealer::clone(direct)),
        Approach::Search | Approach::SealedSearch => None,
    };
    let is_bridge = plan.setup.game().layout() == Layout::Compass
        || writer.file.format.needs == GameNeeded::Bridge;
    let board_numbers = if is_bridge || direct.is_some() {
        BoardNumbers::Boards
    } else {
        BoardNumbers::DealNumbers
    };
    let mut is_warned = false;
    search.run(plan, direct.clone(), |numbers, summary, progress| {
        for &number in numbers {
            let mut board = plan.board(number, writer.file.written, board_numbers);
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
        match approach {
            _ if is_warned => {}
            Approach::Search if tried >= TRIES_BEFORE_FORECAST.min(plan.tries) => {
                forecast(plan, summary, progress, display)?;
                is_warned = true;
            }
            Approach::Direct(_)
                if kept == 0 && (DRAWS_BEFORE_WARNING..plan.tries).contains(&tried) =>
            {
                progress.clear();
                tell!(display, NoneSoFar, tried, tries = plan.tries);
                is_warned = true;
            }
            _ => {}
        }
        Ok(())
    })
}
