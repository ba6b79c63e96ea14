//! Repeated deals, against the birthday bound.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use statrs::function::factorial::ln_factorial;
use statrs::function::gamma::gamma_lr;

use super::statistic::ChiSquare;
use super::tally::Tally;
use super::{Cell, LEAST_DEALS, Test, TestResult, Worst};

/// 128 MiB of fingerprints.
const MOST_SEARCHED: usize = 1 << 24;

#[derive(Debug, Clone)]
pub(super) struct Repeats {
    /// By position, then card. A deal's fingerprint is the sum of its cards' keys.
    keys: Vec<Vec<u64>>,
    fingerprints: Vec<u64>,
    /// The chance that two fair deals give the same hands. With twins, a bound on it.
    chance: f64,
    has_twins: bool,
}

impl Repeats {
    /// `twin_of[card]` is the first card with the same face.
    pub fn new(tally: &Tally, twin_of: &[u8]) -> Self {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut keys = vec![Vec::new(); tally.dealt];
        for hand in &tally.hands {
            let by_face: Vec<u64> = twin_of.iter().map(|_| generator.next_u64()).collect();
            let by_card: Vec<u64> = twin_of
                .iter()
                .map(|&first| by_face[usize::from(first)])
                .collect();
            hand.iter()
                .for_each(|&position| keys[position] = by_card.clone());
        }
        let sizes = tally
            .hands
            .iter()
            .map(Vec::len)
            .chain([tally.cards - tally.dealt]);
        let copies = (0..twin_of.len()).map(|card| {
            twin_of
                .iter()
                .filter(|&&first| usize::from(first) == card)
                .count()
        });
        let alike: f64 = sizes
            .chain(copies)
            .map(|count| ln_factorial(count as u64))
            .sum();
        Self {
            keys,
            fingerprints: Vec::new(),
            chance: (alike - ln_factorial(tally.cards as u64)).exp(),
            has_twins: twin_of
                .iter()
                .enumerate()
                .any(|(card, &first)| usize::from(first) != card),
        }
    }

    pub fn add(&mut self, order: &[u8]) {
        if self.fingerprints.len() < MOST_SEARCHED {
            let keys = self
                .keys
                .iter()
                .zip(order)
                .map(|(keys, &card)| keys[usize::from(card)]);
            self.fingerprints.push(keys.fold(0, u64::wrapping_add));
        }
    }

    pub fn searched(&self) -> u64 {
        self.fingerprints.len() as u64
    }

    pub fn test(&mut self) -> Option<TestResult> {
        self.fingerprints.sort_unstable();
        let pairs_among = |count: usize| count as f64 * (count as f64 - 1.0) / 2.0;
        let seen: f64 = self
            .fingerprints
            .chunk_by(u64::eq)
            .map(|equal| pairs_among(equal.len()))
            .sum();
        let deals = self.fingerprints.len() as f64;
        // Different deals may share a fingerprint, too.
        let expected = pairs_among(self.fingerprints.len()) * (self.chance + 2f64.powi(-64));
        let p = if self.chance > 0.99 || deals < 2.0 {
            return None;
        } else if deals * self.chance < 0.01 {
            if seen == 0.0 {
                1.0
            } else {
                gamma_lr(seen, expected)
            }
        } else if self.has_twins || self.searched() < LEAST_DEALS {
            return None;
        } else {
            // So few deals are possible that the pairs are no longer independent. Their number is
            // Pearson's statistic over all deals, shifted; the half is for its being whole.
            let possible = 1.0 / self.chance;
            let pearson = 2.0 * possible * (seen - 0.5) / deals + possible - deals;
            ChiSquare::of_deals(
                pearson,
                possible - 1.0,
                deals,
                (possible - 2.0).powi(2) / deals,
            )
            .p()
        };
        Some(TestResult {
            pattern: None,
            test: Test::Repeats,
            p,
            worst: Worst {
                cell: Cell::Repeats,
                seen,
                expected,
            },
        })
    }
}
