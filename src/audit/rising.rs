//! The test of rising sequences, which is what riffles leave longest.
//!
//! A rising sequence is a run of the fresh deck that still comes in its order, though other cards
//! lie between. A new one starts wherever a card comes before the one that it used to follow.

use statrs::function::erf::erfc;

use super::tally::Tally;
use super::{Test, TestResult, Worst};

/// With less, the total takes too few values to count as normal.
const LEAST_VARIANCE: f64 = 100.0;

pub(super) fn rising_sequences(tally: &Tally) -> Option<TestResult> {
    let deals = tally.deals as f64;
    let variance = deals * variance_of_one_deal(tally.cards, tally.cards - tally.dealt);
    if variance < LEAST_VARIANCE {
        return None;
    }
    let excess = tally.rises_less_falls as f64;
    let p = erfc(excess.abs() / (2.0 * variance).sqrt());
    let expected = (tally.cards as f64 + 1.0) / 2.0;
    let worst = Worst::new(Vec::new(), expected - excess / deals / 2.0, expected);
    Some(TestResult::new(Test::RisingSequences, p, worst))
}

/// Each pair of old neighbours adds 1 or −1, or 0 if both stay undealt. Two pairs that share a card
/// have a covariance of −1/3, unless all three stay undealt. Other pairs have none.
fn variance_of_one_deal(cards: usize, undealt: usize) -> f64 {
    let all_undealt = |count: usize| -> f64 {
        let chance =
            |gone| undealt.saturating_sub(gone) as f64 / cards.saturating_sub(gone).max(1) as f64;
        (0..count).map(chance).product()
    };
    let pairs = cards.saturating_sub(1) as f64;
    let overlaps = cards.saturating_sub(2) as f64;
    pairs * (1.0 - all_undealt(2)) - 2.0 * overlaps * (1.0 - all_undealt(3)) / 3.0
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn the_variance_is_that_of_all_orders() {
        const CARDS: u16 = 6;
        for dealt in 1..=usize::from(CARDS) {
            let square = |order: Vec<u16>| {
                let mut tally = Tally::new(CARDS.into(), vec![(0..dealt).collect()]);
                tally.add(&order);
                tally.rises_less_falls.pow(2)
            };
            let squares = (0..CARDS)
                .permutations(CARDS.into())
                .map(square)
                .collect_vec();
            let variance = squares.iter().sum::<i64>() as f64 / squares.len() as f64;
            let formula = variance_of_one_deal(CARDS.into(), usize::from(CARDS) - dealt);
            assert!((variance - formula).abs() < 1e-9, "{dealt}");
        }
    }
}
