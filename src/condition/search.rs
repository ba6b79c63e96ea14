//! Tries deal after deal against a condition. No deal is changed to fit, so those that are kept
//! are exactly uniform among all that meet it.

use std::fmt;

use super::evaluator::LaneSet;
use super::{ArithmeticError, Condition, Evaluator};
use crate::cards::CardOrder;
use crate::dealing::lanes::LANES;
use crate::dealing::{DealNumber, Dealer, Setup};

/// Where a search ends unless the user says otherwise.
#[cfg(feature = "cli")]
pub(crate) const DEFAULT_TRIES: u64 = 1_000_000_000;

/// Finds the numbers of a setup's deals that meet a condition. See [`Condition`] for an example.
///
/// The condition sees the hands before a landlord takes the bottom cards.
#[derive(Clone)]
pub struct Search {
    dealer: Dealer,
    evaluator: Evaluator,
}

/// What a range of deals held.
#[derive(Debug, Default)]
pub(crate) struct Matches {
    pub numbers: Vec<DealNumber>,
    /// The script's figures, deal after deal.
    pub figures: Vec<i64>,
    /// The search ended early, at this deal.
    pub fault: Option<(DealNumber, ArithmeticError)>,
}

impl Search {
    /// The condition should be of the setup's game.
    pub fn new(setup: &Setup, condition: &Condition) -> Self {
        let by_id = CardOrder::by_key(|card| card.id());
        let is_same_game = setup.game() == &condition.0.game;
        let has_sets = is_same_game && by_id.set_of(setup.deck()).len() == setup.deck().len();
        let setup = setup
            .without_landlord()
            .with_order(has_sets.then_some(by_id));
        Self {
            dealer: Dealer::new(&setup),
            evaluator: Evaluator::new(condition),
        }
    }

    /// The first deal that meets the condition, among `tries` deals from `start` on.
    ///
    /// # Errors
    /// If the condition divides by 0 or overflows for an earlier deal.
    pub fn first(
        &mut self,
        start: DealNumber,
        tries: u64,
    ) -> Result<Option<DealNumber>, ArithmeticError> {
        let mut found = Matches::default();
        for (first, lanes) in batches(start, tries) {
            self.try_batch(first, lanes, &mut found);
            match (found.numbers.first(), found.fault) {
                (Some(&number), _) => return Ok(Some(number)),
                (None, Some((_, error))) => return Err(error),
                (None, None) => {}
            }
        }
        Ok(None)
    }

    /// Fills `found` with all that meet it, among `tries` deals from `start` on.
    #[cfg(feature = "cli")]
    pub(crate) fn all(&mut self, start: DealNumber, tries: u64, found: &mut Matches) {
        found.numbers.clear();
        found.figures.clear();
        found.fault = None;
        for (first, lanes) in batches(start, tries) {
            self.try_batch(first, lanes, found);
            if found.fault.is_some() {
                return;
            }
        }
    }

    fn try_batch(&mut self, first: DealNumber, lanes: usize, found: &mut Matches) {
        match self.dealer.sets_from(first) {
            Some(hands) => self.evaluator.hands.copy_from(hands),
            None => {
                for (lane, number) in (0..lanes).zip(first.onwards()) {
                    self.evaluator.hands.put(lane, self.dealer.deal(number));
                }
            }
        }
        let mut met = self.evaluator.run() & LaneSet::MAX >> (LANES - lanes);
        while met != 0 {
            let lane = met.trailing_zeros();
            met &= met - 1;
            let Some(number) = first.checked_add(lane.into()) else {
                return;
            };
            if let Err(error) = self.evaluator.keep(lane as usize, &mut found.figures) {
                found.fault = Some((number, error));
                return;
            }
            found.numbers.push(number);
        }
    }
}

/// Each batch's first deal, and how many of its lanes count.
fn batches(start: DealNumber, tries: u64) -> impl Iterator<Item = (DealNumber, usize)> {
    (0..tries).step_by(LANES).map_while(move |tried| {
        let lanes = (tries - tried).min(LANES as u64);
        Some((start.checked_add(tried)?, lanes as usize))
    })
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("dealer", &self.dealer)
            .finish_non_exhaustive()
    }
}
