//! The Race screen: `retry` and `swap-to-end` on the same deck, a pick each per tick.

mod chart;
mod view;

use itertools::Itertools;
pub use view::{RaceLayout, render};

use crate::dealing::{DealNumber, Method, Setup, Table};
use crate::text::Text;
use crate::tui::playhead::{Phase, Timeline};

pub struct Race {
    retry: Table,
    swap: Table,
    /// How many picks `retry` takes in the end, so that the chart's scale never jumps.
    all_retry_picks: usize,
}

impl Race {
    pub fn new(setup: &Setup, number: DealNumber) -> Self {
        let [retry, swap] = [Method::Retry, Method::SwapToEnd]
            .map(|method| Table::new(&setup.of_pool().with_method(method), number));
        let mut finished = retry.clone();
        while finished.step().is_some() {}
        Self {
            retry,
            swap,
            all_retry_picks: finished.steps().len(),
        }
    }

    /// What `retry` takes on average for the first `cards`: with k dealt, a card takes n / (n − k).
    fn expected_picks(&self, cards: usize) -> f64 {
        let size = self.retry.pool().len();
        (0..cards)
            .map(|dealt| size as f64 / (size - dealt) as f64)
            .sum()
    }
}

/// `retry` is charged for a scan of the dealt cards at each pick, which stops at a match.
fn comparisons(table: &Table) -> usize {
    let must_scan = table.setup().options().method == Method::Retry;
    let mut comparisons = 0;
    let mut dealt = Vec::new();
    for step in table.steps().iter().filter(|_| must_scan) {
        let found = dealt.iter().position(|&index| index == step.index);
        comparisons += found.map_or(dealt.len(), |place| place + 1);
        if found.is_none() {
            dealt.push(step.index);
        }
    }
    comparisons
}

/// A side's counters, with their names.
fn costs(table: &Table) -> [(Text, usize); 3] {
    let picks = table.steps().len();
    [
        (Text::RacePicks, picks),
        (Text::RaceWasted, picks - table.dealt()),
        (Text::RaceComparisons, comparisons(table)),
    ]
}

/// For each card dealt, how many picks had been made by then.
fn picks_by_card(table: &Table) -> Vec<usize> {
    let hits = table.steps().iter().positions(|step| step.hand().is_some());
    hits.map(|before| before + 1).collect()
}

impl Timeline for Race {
    /// `retry` never finishes first, so its steps are the ticks.
    fn advance(&mut self) -> bool {
        self.swap.step();
        self.retry.step().is_some()
    }

    fn retreat(&mut self) -> bool {
        if self.swap.steps().len() == self.retry.steps().len() {
            self.swap.undo();
        }
        self.retry.undo().is_some()
    }

    fn is_at_end(&self) -> bool {
        self.retry.is_finished()
    }

    fn phases(&self) -> &'static [Phase] {
        if self.retry.steps().is_empty() {
            &[]
        } else {
            &[Phase::Pick]
        }
    }

    fn length(&self) -> usize {
        self.retry.length()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dealing::{Options, Seed};
    use crate::game::Game;

    #[test]
    fn a_scan_stops_at_a_match_and_else_reads_every_dealt_card() {
        let setup = Setup::new(Game::default(), Seed::from(7), Options::default()).unwrap();
        let mut retry = Race::new(&setup, DealNumber::FIRST).retry;
        for index in [5, 9, 5, 9, 1] {
            assert!(retry.choose(index));
            retry.step();
        }
        let [picks, wasted, comparisons] = costs(&retry).map(|(_, count)| count);
        assert_eq!((picks, wasted, comparisons), (5, 2, 1 + 1 + 2 + 2));
        assert_eq!(picks_by_card(&retry), [1, 2, 5]);
    }
}
