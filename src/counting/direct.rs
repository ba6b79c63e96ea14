//! Deals that meet a condition, without a search.

use std::fmt;
use std::sync::Arc;

use super::budget::Budget;
use super::cases::count_cases;
use super::clauses::Clauses;
use super::deal_count::DealCount;
use super::{CountError, Fraction};
use crate::cards::Card;
use crate::condition::{ArithmeticError, Condition, Finder, Matches, Search};
use crate::dealing::{Deal, DealNumber, Dealer, KeyUse, Seed, Setup, Words};

/// A count of some clauses is good enough if one of so many of its deals meets the whole condition.
const TRIAL_DRAWS: u64 = 256;
/// Drawing a deal from a count takes about as long as a search takes to try so many.
const TRIES_PER_DRAW: usize = 100;

/// Makes deals that meet a condition, however rare, each exactly as likely as any other that does.
///
/// It draws them from a count. If only part of the condition can be counted, it throws away the
/// draws that fail the rest. One seed gives the same deals every time, but they need not be the seed's
/// numbered deals, and another release may give others.
///
/// ```
/// use card_table::{Condition, DirectDealer, Game, Options, Seed, Setup};
///
/// let setup = Setup::new(Game::built_in("bridge")?, Seed::new("7")?, Options::default())?;
/// let twelve_spades = Condition::new("spades(north) == 12", setup.game())?;
/// let mut dealer = DirectDealer::new(&setup, &twelve_spades)?;
///
/// let deal = dealer.next_deal(1_000_000)?.ok_or("no deal meets it")?;
/// assert!(twelve_spades.holds(deal)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct DirectDealer {
    /// `None` where what can be counted is so common that the seed's own deals are quicker to try.
    count: Option<Arc<DealCount>>,
    odds: Option<Fraction>,
    /// For the draws from the count, which are numbered as deals are.
    words: Words,
    /// Tries those draws, or else the seed's own deals.
    search: Search,
    /// Makes the finished hands.
    dealer: Dealer,
    next_draw: DealNumber,
}

impl DirectDealer {
    /// Counts the condition, or as much of it as it can. That takes a few seconds at most.
    ///
    /// # Errors
    /// If the setup's method or generator is biased, or the condition is of another game.
    pub fn new(setup: &Setup, condition: &Condition) -> Result<Self, CountError> {
        CountError::check(setup, condition)?;
        let passes = |counted: &Arc<DealCount>| passes_trial(setup, condition, counted);
        let trial_steps = TRIAL_DRAWS as usize * condition.0.nodes.len();
        let mut budget = Budget::FULL;
        let mut clauses = Clauses::new(setup, condition, &mut budget);
        // As few clauses as pass the trial. If none do, all of them get a budget of their own.
        let mut counted = clauses.count_some(&mut budget, |counted, budget| {
            budget.spend(trial_steps).is_ok() && passes(counted)
        });
        if !counted.as_ref().is_some_and(passes) {
            budget = Budget::FULL;
            counted = clauses.count_all(&mut budget).ok().or(counted);
        }
        let is_stuck = !counted.as_ref().is_some_and(passes);
        let mut dealer =
            Self::of_count(setup, condition, counted.filter(|count| saves_time(count)));
        if is_stuck && no_case_meets(setup, condition) {
            dealer.odds = Some(Fraction::new(0, &1_u8.into()));
        }
        Ok(dealer)
    }

    pub(super) fn of_count(
        setup: &Setup,
        condition: &Condition,
        count: Option<Arc<DealCount>>,
    ) -> Self {
        let whole = count.as_deref().filter(|count| count.is_whole);
        Self {
            odds: whole.map(DealCount::share),
            count,
            words: Words::for_use(setup.seed(), KeyUse::DirectDeals),
            search: Search::new(setup, condition),
            dealer: Dealer::new(setup),
            next_draw: DealNumber::FIRST,
        }
    }

    /// Whether the count shows that no deal meets the condition.
    pub fn is_impossible(&self) -> bool {
        self.odds().is_some_and(Fraction::is_zero)
    }

    /// The exact chance that an ordinary deal meets the condition, if all of it was counted. Then
    /// every draw gives a deal.
    pub fn odds(&self) -> Option<&Fraction> {
        self.odds.as_ref()
    }

    /// The next deal, unless so many draws give none.
    ///
    /// # Errors
    /// If the condition divides by 0 or overflows for a draw.
    pub fn next_deal(&mut self, draws: u64) -> Result<Option<&Deal>, ArithmeticError> {
        if self.is_impossible() {
            return Ok(None);
        }
        let found = self.first_match(self.next_draw, draws)?;
        let after = match found {
            Some(draw) => draw.checked_add(1),
            None => self.next_draw.checked_add(draws),
        };
        self.next_draw = after.unwrap_or(DealNumber::FIRST);
        Ok(found.map(|draw| self.deal(draw)))
    }

    /// The hands of a draw that was found.
    pub(crate) fn deal(&mut self, draw: DealNumber) -> &Deal {
        let order = self.order(draw);
        self.dealer.deal_in_order(&order)
    }

    /// The cards of a draw that was found, in the order of dealing.
    pub(crate) fn order(&mut self, draw: DealNumber) -> Vec<Card> {
        let Some(count) = &self.count else {
            return self.dealer.shuffle(draw).to_vec();
        };
        self.words.start(draw);
        count.draw(&mut self.words)
    }

    /// Whether it knows more than a search of the seed's own deals does.
    pub(crate) fn has_counted(&self) -> bool {
        self.count.is_some() || self.is_impossible()
    }
}

impl Finder for DirectDealer {
    fn try_batch(&mut self, first: DealNumber, lanes: usize, found: &mut Matches) {
        let Some(count) = &self.count else {
            return self.search.try_batch(first, lanes, found);
        };
        if count.is_empty() {
            return;
        }
        for (lane, draw) in (0..lanes).zip(first.onwards()) {
            let order = self.order(draw);
            let deal = self.search.dealer.deal_in_order(&order);
            self.search.evaluator.hands.put_sections(lane, deal.hands());
            self.search.evaluator.roll_dice(lane, &mut self.words);
        }
        found.add_batch(&mut self.search.evaluator, first, lanes);
    }

    fn cost(&self) -> usize {
        match self.count {
            Some(_) => TRIES_PER_DRAW,
            None => self.search.cost(),
        }
    }
}

/// The trial has a seed of its own, so that the choice of a count says nothing of the deals to come.
fn passes_trial(setup: &Setup, condition: &Condition, counted: &Arc<DealCount>) -> bool {
    if counted.is_whole {
        return true;
    }
    let mut trial = DirectDealer::of_count(setup, condition, Some(Arc::clone(counted)));
    trial.words = Words::for_use(&Seed::from(0), KeyUse::DirectDeals);
    trial.first_match(DealNumber::FIRST, TRIAL_DRAWS) != Ok(None)
}

/// Draws that may be thrown away are worth making only from a count that rules most deals out.
fn saves_time(counted: &DealCount) -> bool {
    counted.is_whole || counted.share().to_f64() < 1.0 / TRIES_PER_DRAW as f64
}

/// With few cards left to deal, trying every case shows a wish to be hopeless where no graph does.
fn no_case_meets(setup: &Setup, condition: &Condition) -> bool {
    let mut budget = Budget::FULL;
    let ways = count_cases(setup, &condition.without_figures(), &mut budget);
    ways.is_ok_and(|ways| ways.met.is_empty())
}

impl fmt::Debug for DirectDealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DirectDealer")
            .field("dealer", &self.dealer)
            .finish_non_exhaustive()
    }
}
