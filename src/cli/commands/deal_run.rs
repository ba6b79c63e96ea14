//! The work of `card-table deal`, once it has a plan and somewhere to write.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::forecast::{TRIES_BEFORE_FORECAST, forecast};
use crate::cli::io::{DealWriter, ExitStatus, Failure, Progress, WatchedSearch, console, tell};
use crate::counting::DirectDealer;
use crate::dealing::{Board, DealNumber, DealRange, Dealer};
use crate::game::Layout;
use crate::records::GameNeeded;
use crate::render::{DisplayOptions, histograms};
use crate::run::{Batches, BoardNumbers, MemoryNeeds, Plan, SearchSummary};
use crate::terminal::Interrupt;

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
    let search = WatchedSearch {
        plan,
        threads,
        interrupt: Interrupt::catch()?,
        display,
    };
    writer.output.ignore_interrupts();
    let summary = match &approach {
        Approach::Search | Approach::SealedSearch => write_found(&search, &approach, &mut writer)?,
        Approach::Direct(dealer) => write_drawn(&search, dealer, &mut writer)?,
    };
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
    search: &WatchedSearch,
    approach: &Approach,
    writer: &mut DealWriter,
) -> Result<SearchSummary, Failure> {
    let plan = search.plan;
    let is_bridge = plan.setup.game().layout() == Layout::Compass
        || writer.file.format.needs == GameNeeded::Bridge;
    let board_numbers = if is_bridge {
        BoardNumbers::Boards
    } else {
        BoardNumbers::DealNumbers
    };
    let mut wants_forecast = matches!(approach, Approach::Search);
    let mut dealer = Dealer::new(&plan.setup);
    search.run(|numbers, summary, progress| {
        for &number in numbers {
            let board = plan.board(number, writer.file.written, board_numbers);
            writer.file.add(&board, dealer.deal(number))?;
            writer.flush_if_full()?;
        }
        end_batch(numbers, writer, progress)?;
        if wants_forecast && summary.tried >= TRIES_BEFORE_FORECAST.min(plan.tries) {
            wants_forecast = false;
            forecast(plan, summary, progress, search.display)?;
        }
        Ok(())
    })
}

fn write_drawn(
    search: &WatchedSearch,
    dealer: &DirectDealer,
    writer: &mut DealWriter,
) -> Result<SearchSummary, Failure> {
    let plan = search.plan;
    let mut dealer = dealer.clone();
    let mut is_warned = false;
    search.run_with(dealer.clone(), |draws, summary, progress| {
        let SearchSummary { tried, kept, .. } = *summary;
        let tries = plan.tries;
        if kept == 0 && (DRAWS_BEFORE_WARNING..tries).contains(&tried) && !is_warned {
            progress.clear();
            tell!(search.display, NoneSoFar, tried, tries);
            is_warned = true;
        }
        for &draw in draws {
            let mut board = plan.board(draw, writer.file.written, BoardNumbers::Boards);
            // A draw is none of the seed's numbered deals.
            board.number = None;
            writer.file.add(&board, dealer.deal(draw))?;
            writer.flush_if_full()?;
        }
        end_batch(draws, writer, progress)
    })
}

/// Nothing is written before the first deal, not even a header.
fn end_batch(
    found: &[DealNumber],
    writer: &mut DealWriter,
    progress: &mut Progress,
) -> Result<(), Failure> {
    if found.is_empty() {
        return Ok(());
    }
    if writer.output.is_terminal() {
        progress.clear();
    }
    writer.flush()
}
