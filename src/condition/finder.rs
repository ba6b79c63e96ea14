//! Tries numbered deals against a condition, a batch of lanes at a time.

use super::{ArithmeticError, Evaluator};
use crate::dealing::lanes::LANES;
use crate::dealing::{DealNumber, DealRange};

/// What a range of deals held.
#[derive(Debug, Default)]
pub(crate) struct Matches {
    pub numbers: Vec<DealNumber>,
    /// The script's figures, deal after deal.
    pub figures: Vec<i64>,
    /// The search ended early, at this deal.
    pub fault: Option<(DealNumber, ArithmeticError)>,
}

impl Matches {
    /// So many of the evaluator's lanes hold `first` and the deals after it.
    #[inline]
    pub fn add_batch(&mut self, evaluator: &mut Evaluator, first: DealNumber, lanes: usize) {
        for lane in evaluator.run(lanes) {
            let Some(number) = first.checked_add(lane as u64) else {
                return;
            };
            if let Err(error) = evaluator.keep(lane, &mut self.figures) {
                self.fault = Some((number, error));
                return;
            }
            self.numbers.push(number);
        }
    }
}

/// Anything that has numbered deals to try: a seed's own, or draws from a count.
pub(crate) trait Finder {
    /// Adds those that meet the condition, among so many deals from `first` on.
    fn try_batch(&mut self, first: DealNumber, lanes: usize, found: &mut Matches);

    /// How many of a seed's own deals could be tried in the time that one of these takes.
    fn cost(&self) -> usize {
        1
    }

    /// The first that meets the condition, among `count` deals from `first` on.
    fn first_match(
        &mut self,
        first: DealNumber,
        count: u64,
    ) -> Result<Option<DealNumber>, ArithmeticError> {
        let mut found = Matches::default();
        let deals = DealRange { first, count };
        for batch in deals.batches(LANES.div_ceil(self.cost())) {
            self.try_batch(batch.first, batch.count as usize, &mut found);
            match (found.numbers.first(), found.fault) {
                (Some(&number), _) => return Ok(Some(number)),
                (None, Some((_, error))) => return Err(error),
                (None, None) => {}
            }
        }
        Ok(None)
    }

    /// Fills `found` with all that meet it, among `count` deals from `first` on.
    fn all(&mut self, first: DealNumber, count: u64, found: &mut Matches) {
        found.numbers.clear();
        found.figures.clear();
        found.fault = None;
        let deals = DealRange { first, count };
        for batch in deals.batches(LANES) {
            self.try_batch(batch.first, batch.count as usize, found);
            if found.fault.is_some() {
                return;
            }
        }
    }
}
