use std::ops::Range;

use super::tally::{Counts, Tally};

/// How often each card came to each position, or to each hand, against a fair share.
#[derive(Debug, Clone)]
pub(crate) struct Heat {
    pub cards: usize,
    counts: Counts,
    /// For each place: the count that a fair dealer would give each card.
    expected: Vec<f64>,
}

impl Heat {
    /// Each place is some positions in the order of dealing.
    pub(super) fn new(tally: &Tally, places: &[Vec<usize>]) -> Self {
        let mut counts = Counts::new(tally.cards, places.len());
        for card in 0..tally.cards {
            for (place, positions) in places.iter().enumerate() {
                counts[(card, place)] = positions
                    .iter()
                    .map(|&position| tally.placed[(card, position)])
                    .sum();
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

    /// 0.1 where these cards came to these places a tenth more often than they should.
    pub fn excess(&self, cards: Range<usize>, places: Range<usize>) -> f64 {
        let expected = self.expected[places.clone()].iter().sum::<f64>() * cards.len() as f64;
        let seen: u64 = cards
            .flat_map(|card| places.clone().map(move |place| self.counts[(card, place)]))
            .sum();
        if expected > 0.0 {
            seen as f64 / expected - 1.0
        } else {
            0.0
        }
    }
}
