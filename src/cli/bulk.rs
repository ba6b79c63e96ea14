//! Dealing on several threads, in a fixed amount of memory, with the output in order.

use std::sync::mpsc;
use std::thread;

use super::Failure;
use super::printer::Printer;
use crate::dealing::{DealNumber, Setup};

/// More than this gains nothing against one writer, and each costs memory.
const MAX_THREADS: usize = 64;
/// Each thread has this many buffers: one being filled, and the rest waiting or being written.
const BUFFERS_PER_THREAD: usize = 4;
const ALL_BUFFERS_BYTES: usize = 8 << 20;
/// Small enough to stay in a core's cache, large enough that threads seldom meet.
const MAX_BUFFER_BYTES: usize = 256 << 10;

pub struct Bulk<'a> {
    pub setup: &'a Setup,
    pub printer: &'a Printer,
    pub first: DealNumber,
    pub count: u64,
}

impl Bulk<'_> {
    /// Hands `write` the output piece by piece, each with the number of deals done so far.
    pub fn deal(
        &self,
        threads: usize,
        mut write: impl FnMut(&[u8], u64) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let threads = threads.min(MAX_THREADS);
        let mut buffer = Vec::new();
        self.fill(0, 1, &mut buffer);
        let buffer_bytes = MAX_BUFFER_BYTES.min(ALL_BUFFERS_BYTES / (threads * BUFFERS_PER_THREAD));
        let per_piece = (buffer_bytes / buffer.len()).max(1) as u64;
        let pieces = self.count.div_ceil(per_piece);
        let threads = pieces.min(threads as u64) as usize;
        let done_after = |piece: u64| (piece + 1).saturating_mul(per_piece).min(self.count);

        if threads == 1 {
            return (0..pieces).try_for_each(|piece| {
                self.fill(piece, per_piece, &mut buffer);
                write(&buffer, done_after(piece))
            });
        }
        thread::scope(|scope| {
            let mut workers = Vec::new();
            for worker in 0..threads as u64 {
                let (send_empty, empty) = mpsc::channel::<Vec<u8>>();
                let (send_full, full) = mpsc::channel();
                // Ends when its pieces do, or when the writer gives up and drops its channels.
                let work = move || {
                    let buffers = std::iter::repeat_n(Vec::new(), BUFFERS_PER_THREAD).chain(empty);
                    for (piece, mut buffer) in (worker..pieces).step_by(threads).zip(buffers) {
                        self.fill(piece, per_piece, &mut buffer);
                        if send_full.send(buffer).is_err() {
                            break;
                        }
                    }
                };
                thread::Builder::new()
                    .spawn_scoped(scope, work)
                    .map_err(|error| {
                        Failure::Refused(format!(
                            "cannot start {threads} threads ({error}): lower --threads"
                        ))
                    })?;
                workers.push((send_empty, full));
            }
            for (piece, (send_empty, full)) in (0..pieces).zip(workers.iter().cycle()) {
                let Ok(buffer) = full.recv() else { break };
                write(&buffer, done_after(piece))?;
                // A worker that has finished needs no more.
                let _ = send_empty.send(buffer);
            }
            Ok(())
        })
    }

    fn fill(&self, piece: u64, per_piece: u64, buffer: &mut Vec<u8>) {
        buffer.clear();
        let skipped = piece * per_piece;
        let count = per_piece.min(self.count - skipped);
        let numbers = (skipped..skipped + count).filter_map(|later| self.first.checked_add(later));
        self.printer.write_run(self.setup, numbers, buffer);
    }
}
