//! Work in batches on several threads, in a fixed amount of memory, with the results in order.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::mpsc;
use std::thread;

use crate::dealing::DealRange;
use crate::dealing::lanes::LANES;
use crate::text::{Message, message};

/// More than this gains nothing against one writer, and each costs memory.
const MAX_THREADS: usize = 64;
/// Each thread has this many results: one being filled, and the rest waiting or being used.
const RESULTS_PER_THREAD: usize = 4;
const ALL_RESULTS_BYTES: usize = 8 << 20;
/// Small enough to stay in a core's cache, large enough that threads seldom meet.
const MAX_RESULT_BYTES: usize = 256 << 10;

/// The memory that a job takes.
pub struct MemoryNeeds {
    /// The most that one deal adds to a result.
    pub deal_bytes: usize,
    pub thread_bytes: usize,
}

/// How many deals make a batch, and how many threads there is memory for.
fn sizes(needs: MemoryNeeds, threads: Option<u16>) -> (usize, usize) {
    let deal_bytes = needs.deal_bytes;
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let fitting = ALL_RESULTS_BYTES / (RESULTS_PER_THREAD * deal_bytes + needs.thread_bytes);
    let threads = threads
        .map_or_else(cores, usize::from)
        .min(fitting)
        .clamp(1, MAX_THREADS);
    let result_bytes = MAX_RESULT_BYTES.min(ALL_RESULTS_BYTES / (threads * RESULTS_PER_THREAD));
    let per_batch = match result_bytes / deal_bytes {
        few @ ..LANES => few.max(1),
        many => many - many % LANES,
    };
    (per_batch, threads)
}

/// Each thread fills results with its own copy of `fill`. `take` gets them in order.
/// Without `threads`, all cores work.
pub fn in_batches<Output: Default + Send, Error: From<Message>>(
    whole: DealRange,
    needs: MemoryNeeds,
    threads: Option<u16>,
    mut fill: impl FnMut(DealRange, &mut Output) + Clone + Send,
    mut take: impl FnMut(DealRange, &Output) -> Result<ControlFlow<()>, Error>,
) -> Result<(), Error> {
    let (per_batch, threads) = sizes(needs, threads);
    let threads = whole.count.div_ceil(per_batch as u64).min(threads as u64) as usize;
    let ranges = || whole.batches(per_batch);
    if threads <= 1 {
        let mut result = Output::default();
        for range in ranges() {
            fill(range, &mut result);
            if take(range, &result)?.is_break() {
                break;
            }
        }
        return Ok(());
    }
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for worker in 0..threads {
            let (send_empty, empty) = mpsc::channel::<Output>();
            let (send_full, full) = mpsc::channel();
            let mut fill = fill.clone();
            // Ends when its batches do, or when the taker stops and drops its channels.
            let work = move || {
                let results = std::iter::repeat_with(Output::default)
                    .take(RESULTS_PER_THREAD)
                    .chain(empty);
                let own = ranges().skip(worker).step_by(threads);
                for (range, mut result) in own.zip(results) {
                    fill(range, &mut result);
                    if send_full.send(result).is_err() {
                        break;
                    }
                }
            };
            thread::Builder::new()
                .spawn_scoped(scope, work)
                .map_err(|error| message!(CannotStartThreads, threads, error))?;
            workers.push((send_empty, full));
        }
        for (range, (send_empty, full)) in ranges().zip(workers.iter().cycle()) {
            let Ok(result) = full.recv() else { break };
            if take(range, &result)?.is_break() {
                break;
            }
            // A worker that has finished needs no more.
            let _ = send_empty.send(result);
        }
        Ok(())
    })
}
