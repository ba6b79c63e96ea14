//! Where a [`Pool`](super::Pool) gets its randomness.

use std::fmt;

use super::chacha::Words;
use super::{DealNumber, Seed};

/// Random bits. Any closure that returns a `u64` is one, so any generator of any version will do:
/// `|| generator.next_u64()`.
pub trait RandomSource {
    /// 64 bits, each as likely to be 0 as 1.
    fn next_word(&mut self) -> u64;
}

impl<Generator: FnMut() -> u64> RandomSource for Generator {
    fn next_word(&mut self) -> u64 {
        self()
    }
}

/// The endless random bits that a seed and a number name, on every machine and in every release.
#[derive(Clone)]
pub struct SeededSource(Words);

impl SeededSource {
    /// Each number gives other bits. They are those of that deal, so do not use one seed for both.
    pub fn new(seed: &Seed, number: DealNumber) -> Self {
        let mut words = Words::new(seed);
        words.start(number);
        Self(words)
    }
}

impl RandomSource for SeededSource {
    fn next_word(&mut self) -> u64 {
        self.0.next_word()
    }
}

impl fmt::Debug for SeededSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SeededSource").finish_non_exhaustive()
    }
}
