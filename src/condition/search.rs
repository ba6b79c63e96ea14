//! Tries deal after deal against a condition. No deal is changed to fit, so those that are kept
//! are exactly uniform among all that meet it.

use std::fmt;

use super::{ArithmeticError, Condition, Evaluator, Finder, Matches};
use crate::dealing::lanes::{InstructionSet, SetDealer};
use crate::dealing::{DealNumber, Dealer, KeyUse, Setup, Words};

/// Where a search ends unless the user says otherwise.
pub(crate) const DEFAULT_TRIES: u64 = 1_000_000_000;

/// Finds the numbers of a setup's deals that meet a condition. See [`Condition`] for an example.
///
/// The condition sees the hands before a landlord takes the bottom cards.
#[derive(Clone)]
pub struct Search {
    /// The hands of both are the game's sections. The first is quicker, but not for every setup.
    sets: Option<SetDealer>,
    pub(crate) dealer: Dealer,
    dice: Words,
    pub(crate) evaluator: Evaluator,
}

impl Search {
    /// The condition should be of the setup's game.
    pub fn new(setup: &Setup, condition: &Condition) -> Self {
        let is_same_game = setup.game() == &condition.0.game;
        let setup = setup.with_sections_as_hands();
        let evaluator = Evaluator::new(condition);
        let sets = || SetDealer::new(&setup, &evaluator.hands.card_bits);
        Self {
            sets: is_same_game.then(sets).flatten(),
            dealer: Dealer::new(&setup),
            dice: Words::for_use(setup.seed(), KeyUse::Dice),
            evaluator,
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
        self.first_match(start, tries)
    }
}

impl Finder for Search {
    fn try_batch(&mut self, first: DealNumber, lanes: usize, found: &mut Matches) {
        let numbers = || (0..lanes).zip(first.onwards());
        match &mut self.sets {
            Some(dealer) => {
                dealer.deal(first, InstructionSet::best());
                self.evaluator.hands.copy_from(dealer.sets());
            }
            None => {
                for (lane, number) in numbers() {
                    let sections = self.dealer.deal(number).hands();
                    self.evaluator.hands.put_sections(lane, sections);
                }
            }
        }
        if self.evaluator.needs_dice() {
            for (lane, number) in numbers() {
                self.dice.start(number);
                self.evaluator.roll_dice(lane, &mut self.dice);
            }
        }
        found.add_batch(&mut self.evaluator, first, lanes);
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("dealer", &self.dealer)
            .finish_non_exhaustive()
    }
}
