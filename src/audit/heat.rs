//! How often each card came at each place, against what is fair.

use std::ops::Range;

use itertools::iproduct;

use super::tally::{Matrix, Tally};

/// How often each card came to each position, or to each hand, against a fair share.
#[derive(Debug, Clone)]
pub struct Heat {
    pub cards: usize,
    counts: Matrix,
    /// For each place: the count that a fair dealer would give each card.
    expected: Vec<f64>,
}

impl Heat {
    /// Each place is some positions in the order of dealing.
    pub(super) fn new(tally: &Tally, places: &[Vec<usize>]) -> Self {
        let mut counts = Matrix::new(tally.cards, places.len());
        for card in 0..tally.cards {
            for (place, positions) in places.iter().enumerate() {
                let placed = |&position: &usize| tally.placed[(card, position)];
                counts[(card, place)] = positions.iter().map(placed).sum();
            }
        }
        let expected = |positions: &Vec<usize>| {
            tally.deals as f64 * positions.len() as f64 / tally.cards as f64
        };
        Self {
            cards: tally.cards,
            counts,
            expected: places.iter().map(expected).collect(),
        }
    }

    pub fn places(&self) -> usize {
        self.expected.len()
    }

    /// The share of all deals in which this card came to this position, and a fair dealer's.
    pub fn share(&self, card: usize, place: usize) -> (f64, f64) {
        let fair = 1.0 / self.cards as f64;
        let seen = fair * self.counts[(card, place)] as f64 / self.expected[place];
        (seen, fair)
    }

    /// How much too often these cards came to these places, as a share of what is fair.
    pub fn excess(&self, cards: Range<usize>, places: Range<usize>) -> f64 {
        let (seen, expected) = self.seen_and_expected(cards, places);
        seen / expected - 1.0
    }

    fn seen_and_expected(&self, cards: Range<usize>, places: Range<usize>) -> (f64, f64) {
        let expected = self.expected[places.clone()].iter().sum::<f64>() * cards.len() as f64;
        let cells = iproduct!(cards, places);
        let seen = cells.map(|cell| self.counts[cell]).sum::<u64>() as f64;
        (seen, expected)
    }

    /// How many standard deviations too often these cards came to these places.
    ///
    /// It is the signed root of the deviance, which is close to normal even for small counts.
    pub fn surprise(&self, cards: Range<usize>, places: Range<usize>) -> f64 {
        let (seen, expected) = self.seen_and_expected(cards, places);
        let mut half_deviance = expected - seen;
        if seen > 0.0 {
            half_deviance += seen * (seen / expected).ln();
        }
        let root = (2.0 * half_deviance.max(0.0)).sqrt();
        root.copysign(seen - expected)
    }
}
