//! Tests on counts of pairs of cards.
//!
//! Such counts are far from independent. But once each card's own total is taken out, what is left
//! splits into a symmetric and an antisymmetric part, and in each of those a fair deal varies alike
//! in every direction. So each part's squared length, over that of a single deal, is a chi-square.

use itertools::Itertools;

use super::statistic::p_of_deals;
use super::tally::{Matrix, Tally};
use super::{Label, Test, TestResult, Worst};

/// Where a pair of cards is expected less often than this, the tail of the statistic is longer
/// than its cumulants say, and the test is left out.
const LEAST_EXPECTED: f64 = 0.5;

#[derive(Clone, Copy)]
enum Symmetry {
    Symmetric,
    Antisymmetric,
}

fn pairs(cards: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..cards).tuple_combinations()
}

impl Symmetry {
    fn dimensions(self, cards: usize) -> usize {
        match self {
            Self::Symmetric => cards * cards.saturating_sub(3) / 2,
            Self::Antisymmetric => (cards - 1) * cards.saturating_sub(2) / 2,
        }
    }

    fn squared_length(self, counts: &Matrix, cards: usize) -> f64 {
        let sign = match self {
            Self::Symmetric => 1.0,
            Self::Antisymmetric => -1.0,
        };
        let value = |a, b| counts[(a, b)] as f64 + sign * counts[(b, a)] as f64;
        let totals: Vec<f64> = (0..cards)
            .map(|a| (0..cards).map(|b| value(a, b)).sum())
            .collect();
        let n = cards as f64;
        let total = totals.iter().sum::<f64>();
        let explained = |a: usize, b: usize| match self {
            Self::Symmetric => {
                (totals[a] + totals[b]) / (n - 2.0) - total / ((n - 1.0) * (n - 2.0))
            }
            Self::Antisymmetric => (totals[a] - totals[b]) / n,
        };
        pairs(cards)
            .map(|(a, b)| (value(a, b) - explained(a, b)).powi(2))
            .sum()
    }
}

/// `None` where these counts cannot vary, as when one hand gets every card.
fn p_value(
    tally: &Tally,
    counts: fn(&Tally) -> &Matrix,
    parts: &[Symmetry],
    thinness: f64,
) -> Option<f64> {
    let one_deal = tally.of_one_deal();
    let deals = tally.deals as f64;
    let mut value = 0.0;
    let mut freedom = 0.0;
    for part in parts {
        let dimensions = part.dimensions(tally.cards) as f64;
        let unit = part.squared_length(counts(&one_deal), tally.cards);
        if dimensions > 0.0 && unit > 1e-9 {
            value += part.squared_length(counts(tally), tally.cards) / (deals * unit / dimensions);
            freedom += dimensions;
        }
    }
    (freedom > 0.0).then(|| p_of_deals(value, freedom, deals, thinness))
}

/// `cells` are pairs of cards, each with its count.
fn worst(cells: impl Iterator<Item = ([usize; 2], u64)>, deals: f64, fair: f64) -> Option<Worst> {
    let shares = cells.map(|(cards, count)| (cards, count as f64 / deals));
    let (cards, seen) = shares.max_by(|a, b| (a.1 - fair).abs().total_cmp(&(b.1 - fair).abs()))?;
    Some(Worst::new(cards.map(Label::Card).to_vec(), seen, fair))
}

pub(super) fn neighbours(tally: &Tally) -> Option<TestResult> {
    let cards = tally.cards as f64;
    let deals = tally.deals as f64;
    let cells = cards * (cards - 1.0);
    let chance = (tally.dealt as f64 - 1.0) / cells;
    if deals * chance < LEAST_EXPECTED {
        return None;
    }
    let parts = [Symmetry::Symmetric, Symmetry::Antisymmetric];
    let thinness = cells / (deals * chance);
    let p = p_value(tally, |tally| &tally.followed, &parts, thinness)?;
    let both_ways = pairs(tally.cards).flat_map(|(a, b)| [(a, b), (b, a)]);
    let counts = both_ways.map(|(card, next)| ([card, next], tally.followed[(card, next)]));
    let worst = worst(counts, deals, chance)?;
    Some(TestResult::new(Test::Neighbours, p, worst))
}

pub(super) fn shared_hand(tally: &Tally) -> Option<TestResult> {
    let cards = tally.cards as f64;
    let deals = tally.deals as f64;
    let ways =
        |from: f64, taken: u8| -> f64 { (0..taken).map(|gone| from - f64::from(gone)).product() };
    let all_in_one_hand = |count| {
        let sizes = tally.hands.iter().map(|hand| hand.len() as f64);
        sizes.map(|size| ways(size, count)).sum::<f64>() / ways(cards, count)
    };
    let two = all_in_one_hand(2);
    if deals * two < LEAST_EXPECTED {
        return None;
    }
    let three = all_in_one_hand(3);
    // If A is with B and B with C, then A is with C. That lengthens the tail as thin cells do.
    let triangle =
        (three * (1.0 - 3.0 * two) + 2.0 * two.powi(3)).powi(2) / (two * (1.0 - two)).powi(3);
    let thinness = (ways(cards, 2) / 2.0 * (1.0 - 2.0 * two).powi(2) / (two * (1.0 - two))
        + ways(cards, 3) * triangle)
        / deals;
    let parts = [Symmetry::Symmetric];
    let p = p_value(tally, |tally| &tally.together, &parts, thinness)?;
    let count = |(card, with)| {
        let count = tally.together[(card, with)] + tally.together[(with, card)];
        ([card, with], count)
    };
    let worst = worst(pairs(tally.cards).map(count), deals, two)?;
    Some(TestResult::new(Test::SharedHand, p, worst))
}
