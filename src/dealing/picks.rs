//! A deal's random indices, from any of the generators.

use super::c_rand::{Glibc, Msvc};
use super::chacha::{Run, Words, take_pick};
use super::{DealNumber, Generator, Method, Seed, SetupError};

/// The picks of one deal after another, from any generator.
#[derive(Clone)]
pub(crate) enum Picks {
    Batched(Batched),
    Single(Words),
    /// With the seed of the first deal.
    Glibc(Glibc, u32),
    /// With the seed of the first deal.
    Msvc(Msvc, u32),
}

/// The ranges count down, so one word serves a run of them.
#[derive(Clone)]
pub(crate) struct Batched {
    words: Words,
    runs: Vec<Run>,
    next_run: usize,
    word: u64,
    left_in_word: usize,
}

impl Picks {
    /// Picks of any ranges, in any order.
    pub fn unbatched(generator: Generator, seed: &Seed) -> Result<Self, SetupError> {
        let number = || {
            let refused = |_| SetupError::SeedNotANumber {
                seed: seed.to_string(),
                generator,
            };
            seed.as_str().parse().map_err(refused)
        };
        match generator {
            Generator::ChaCha => Ok(Self::Single(Words::new(seed))),
            Generator::Glibc => number().map(|seed| Self::Glibc(Glibc::seeded(seed), seed)),
            Generator::Msvc => number().map(|seed| Self::Msvc(Msvc::seeded(seed), seed)),
        }
    }

    /// Fits the picks to the ranges that `method` asks for on a pool of this size.
    pub fn for_method(self, method: Method, pool_size: usize) -> Self {
        let top = match method {
            Method::SwapToEnd | Method::SwapToFront => pool_size,
            Method::OffByOne => pool_size.saturating_sub(1),
            Method::Retry | Method::NaiveSwap => return self,
        };
        let Self::Single(words) = self else {
            return self;
        };
        Self::Batched(Batched {
            words,
            runs: Run::all_from(top),
            next_run: 0,
            word: 0,
            left_in_word: 0,
        })
    }

    #[inline]
    pub fn start(&mut self, number: DealNumber) {
        // C's seeds wrap at 32 bits.
        let later = (number.get() - 1) as u32;
        match self {
            Self::Batched(batched) => {
                batched.words.start(number);
                batched.next_run = 0;
                batched.left_in_word = 0;
            }
            Self::Single(words) => words.start(number),
            Self::Glibc(state, seed) => *state = Glibc::seeded(seed.wrapping_add(later)),
            Self::Msvc(state, seed) => *state = Msvc::seeded(seed.wrapping_add(later)),
        }
    }

    /// A number from 0 to `range` − 1.
    #[inline]
    pub fn pick(&mut self, range: usize) -> usize {
        match self {
            Self::Batched(batched) => {
                if batched.left_in_word == 0 {
                    let run = &batched.runs[batched.next_run];
                    batched.word = batched.words.for_run(run);
                    batched.left_in_word = run.len;
                    batched.next_run += 1;
                }
                batched.left_in_word -= 1;
                take_pick(&mut batched.word, range)
            }
            Self::Single(words) => words.pick(range),
            Self::Glibc(state, _) => state.rand() as usize % range,
            Self::Msvc(state, _) => state.rand() as usize % range,
        }
    }
}
