//! Every pick of every lane.

use super::{LANES, Lanes, cipher};
use crate::dealing::chacha::{KeyUse, Run, WORDS_PER_BLOCK, key_of};
use crate::dealing::{DealNumber, Generator, Method, Picks, Setup};

const LOW_HALF: u64 = u32::MAX as u64;

#[derive(Clone)]
pub struct LanePicks {
    key: [u32; 8],
    cards: usize,
    runs: Vec<Run>,
    /// For a lane that must throw a word away, and so falls out of step with the others.
    alone: Picks,
    /// By the last live index at the time of the pick.
    by_last: Vec<Lanes<u64>>,
}

impl LanePicks {
    /// Only the default method and generator are dealt in lanes. The picks after the first `draws`
    /// are in their ranges, but need not be the seed's.
    pub fn new(setup: &Setup, draws: usize) -> Option<Self> {
        let options = setup.options();
        if options.method != Method::SwapToEnd || options.generator != Generator::ChaCha {
            return None;
        }
        let key = key_of(setup.seed(), KeyUse::Deals);
        let cards = setup.pool().len();
        let mut runs = Run::all_from(cards);
        runs.retain(|run| cards - run.top < draws);
        Some(Self {
            key: std::array::from_fn(|index| u32::from_le_bytes(key.as_chunks().0[index])),
            cards,
            runs,
            alone: setup.picks(),
            by_last: Vec::new(),
        })
    }

    /// The picks of `first` and the deals after it, by the last live index at the time.
    #[inline(always)]
    pub fn draw(&mut self, first: DealNumber) -> &[Lanes<u64>] {
        self.by_last.resize(self.cards, [0; LANES]);
        let mut blocks = [[0; LANES]; 16];
        let mut is_thrown_away = [false; LANES];
        for (stream, runs) in (0..).zip(self.runs.chunks(WORDS_PER_BLOCK)) {
            cipher::fill(&self.key, first.get() - 1, stream, &mut blocks);
            for (run, halves) in runs.iter().zip(blocks.as_chunks().0) {
                let left_over = pick_run(run, halves, &mut self.by_last);
                for lane in 0..LANES {
                    is_thrown_away[lane] |= left_over[lane] < run.threshold;
                }
            }
        }
        if is_thrown_away != [false; LANES] {
            self.draw_alone(first, &is_thrown_away);
        }
        &self.by_last
    }

    #[cold]
    fn draw_alone(&mut self, first: DealNumber, is_thrown_away: &Lanes<bool>) {
        for (lane, number) in (0..LANES).zip(first.onwards()) {
            if is_thrown_away[lane] {
                self.alone.start(number);
                for (last, picks) in self.by_last.iter_mut().enumerate().rev() {
                    picks[lane] = self.alone.pick(last + 1) as u64;
                }
            }
        }
    }
}

/// Multiplies by halves, as vectors have no 128-bit product. Returns what is left of each word.
#[inline(always)]
fn pick_run(run: &Run, [low, high]: &[Lanes<u32>; 2], by_last: &mut [Lanes<u64>]) -> Lanes<u64> {
    let mut lows = [0; LANES];
    let mut highs = [0; LANES];
    for lane in 0..LANES {
        lows[lane] = u64::from(low[lane]);
        highs[lane] = u64::from(high[lane]);
    }
    for last in (run.top - run.len..run.top).rev() {
        let range = (last as u64 + 1) & LOW_HALF;
        let picks = &mut by_last[last];
        for lane in 0..LANES {
            lows[lane] = (lows[lane] & LOW_HALF) * range;
            highs[lane] = (highs[lane] & LOW_HALF) * range + (lows[lane] >> 32);
            picks[lane] = highs[lane] >> 32;
        }
    }
    for lane in 0..LANES {
        lows[lane] = highs[lane] << 32 | lows[lane] & LOW_HALF;
    }
    lows
}
