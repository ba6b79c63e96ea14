//! Repeated deals, against the birthday bound.

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use statrs::function::factorial::{binomial, ln_factorial};
use statrs::function::gamma::gamma_lr;

use super::statistic::p_of_deals;
use super::tally::Tally;
use super::{LEAST_DEALS, Test, TestResult, Worst};
use crate::game::DeckIndex;

/// 128 MiB of fingerprints.
const MOST_SEARCHED: usize = 1 << 24;

const RARE_REPEAT: f64 = 0.01;
/// Keeps a Poisson tail above the true one, where the likeliest deals come three times or more.
const MARGIN_FOR_CLUMPS: f64 = 2.0;

#[derive(Debug, Clone, Default)]
pub(super) struct Repeats {
    /// By position, then card. A deal's fingerprint is the sum of its cards' keys.
    keys: Vec<Vec<u64>>,
    fingerprints: Vec<u64>,
    /// The chance that two fair deals give the same hands. With twins in several hands, a bound on it.
    chance: f64,
    has_twins: bool,
    last: u64,
    /// How many deals were the same as the one before.
    again: usize,
}

impl Repeats {
    pub fn new(tally: &Tally) -> Self {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut keys = vec![Vec::new(); tally.dealt];
        for hand in &tally.hands {
            let mut by_card = vec![0; tally.cards];
            for twins in &tally.twins {
                let key = generator.next_u64();
                twins.iter().for_each(|&card| by_card[card] = key);
            }
            for &position in hand {
                keys[position].clone_from(&by_card);
            }
        }
        let mut sizes: Vec<usize> = tally.hands.iter().map(Vec::len).collect();
        sizes.push(tally.cards - tally.dealt);
        let copies = tally.twins.iter().map(Vec::len).collect_vec();
        let ln_orders = |&count: &usize| ln_factorial(count as u64);
        let alike: f64 = sizes.iter().chain(&copies).map(ln_orders).sum();
        let chance = match tally.is_of_one_hand() {
            true => chance_of_same_hand(&copies, tally.dealt),
            false => (alike - ln_orders(&tally.cards)).exp(),
        };
        Self {
            keys,
            chance,
            has_twins: copies.iter().any(|&count| count > 1),
            ..Self::default()
        }
    }

    pub fn add(&mut self, order: &[DeckIndex]) {
        if self.fingerprints.len() < MOST_SEARCHED {
            let cards = self.keys.iter().zip(order);
            let keys = cards.map(|(keys, &card)| keys[usize::from(card)]);
            let fingerprint = keys.fold(0, u64::wrapping_add);
            self.again += usize::from(fingerprint == self.last);
            self.last = fingerprint;
            self.fingerprints.push(fingerprint);
        }
    }

    /// As from a seed that never changes, or only once a second. Half would be a log that has each
    /// deal twice.
    pub fn are_mostly_the_last_again(&self) -> bool {
        self.chance < RARE_REPEAT && 4 * self.again >= 3 * self.fingerprints.len().saturating_sub(1)
    }

    pub fn searched(&self) -> u64 {
        self.fingerprints.len() as u64
    }

    pub fn test(&mut self) -> Option<TestResult> {
        self.fingerprints.sort_unstable();
        let pairs_among = |count: usize| count as f64 * (count as f64 - 1.0) / 2.0;
        let equal_deals = self.fingerprints.chunk_by(u64::eq);
        let seen: f64 = equal_deals.map(|equal| pairs_among(equal.len())).sum();
        let deals = self.fingerprints.len() as f64;
        // Different deals may share a fingerprint, too.
        let expected = pairs_among(self.fingerprints.len()) * (self.chance + 2f64.powi(-64));
        let p = if self.chance > 0.99 || deals < 2.0 {
            return None;
        } else if deals * self.chance < 0.01 {
            chance_of_at_least(seen, expected)
        } else if self.has_twins || self.searched() < LEAST_DEALS {
            // Some deals are likelier than others, and their pairs come in clumps. So only the deals
            // that came before are counted, against a bound on their number.
            let again = self.fingerprints.len() - self.fingerprints.iter().dedup().count();
            let bound = Some(MARGIN_FOR_CLUMPS * expected).filter(|&bound| bound < deals)?;
            chance_of_at_least(again as f64, bound)
        } else {
            // So few deals are possible that the pairs are no longer independent. Their number is
            // Pearson's statistic over all deals, shifted; the half is for its being whole.
            let possible = 1.0 / self.chance;
            let pearson = 2.0 * possible * (seen - 0.5) / deals + possible - deals;
            let thinness = (possible - 2.0).powi(2) / deals;
            p_of_deals(pearson, possible - 1.0, deals, thinness)
        };
        let worst = Worst::new(Vec::new(), seen, expected);
        Some(TestResult::new(Test::Repeats, p, worst))
    }
}

/// In a Poisson distribution with this mean.
fn chance_of_at_least(count: f64, mean: f64) -> f64 {
    if count == 0.0 {
        1.0
    } else {
        gamma_lr(count, mean)
    }
}

/// The sum of the squares of all hands' chances, taken face by face.
fn chance_of_same_hand(copies: &[usize], size: usize) -> f64 {
    let ways = |from: usize, taken: usize| binomial(from as u64, taken as u64);
    let mut by_cards_held = vec![0.0; size + 1];
    by_cards_held[0] = 1.0;
    for &count in copies {
        for held in (1..=size).rev() {
            let with = |taken| by_cards_held[held - taken] * ways(count, taken).powi(2);
            by_cards_held[held] = (0..=count.min(held)).map(with).sum();
        }
    }
    by_cards_held[size] / ways(copies.iter().sum(), size).powi(2)
}
