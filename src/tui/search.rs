//! The table's search for a deal that meets a condition, a short batch at a time.
//!
//! It starts among the seed's own deals. If the condition turns out to be rare, it goes on among
//! draws from a count.

use super::action::Direction;
use crate::cards::Card;
use crate::condition::{ArithmeticError, Condition, Finder, Matches, Search};
use crate::counting::DirectDealer;
use crate::dealing::{DealNumber, Setup};

/// Short enough that Esc frees the worker at once, unless it is counting.
const BATCH_DEALS: u64 = 1 << 16;
/// A condition that none of so many deals meets is counted.
const TRIES_BEFORE_COUNTING: u64 = 16 * BATCH_DEALS;

/// What the deals on the table must meet.
#[derive(Clone)]
pub struct TableFilter {
    pub condition: Condition,
    /// As it was typed. A script has none.
    pub text: Option<String>,
    pub tries: u64,
    pub when_counted: WhenCounted,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum WhenCounted {
    /// Once a search has found nothing for a while.
    #[default]
    IfRare,
    AtOnce,
}

/// Where a search looks.
#[derive(Clone)]
pub enum SearchStage {
    BeforeCounting,
    /// A count was tried, and is of no help.
    OwnDeals,
    Draws(Box<DirectDealer>),
}

/// A search under way.
#[derive(Clone)]
pub struct PendingSearch {
    /// Tells this search's results from those of one that was stopped.
    pub serial: u64,
    pub setup: Setup,
    pub filter: TableFilter,
    pub direction: Direction,
    pub stage: SearchStage,
    pub start: DealNumber,
    /// How many deals from `start` on.
    pub tried: u64,
}

/// A deal that was drawn from a count.
#[derive(Clone)]
pub struct DrawnDeal {
    pub dealer: Box<DirectDealer>,
    pub draw: DealNumber,
    /// Its cards, in the order of dealing.
    pub order: Vec<Card>,
    /// The text of its condition, if that was typed.
    pub text: Option<String>,
}

pub enum SearchResult {
    Found(DealNumber),
    Drawn(DrawnDeal),
    NotYet(PendingSearch),
    Nothing { tried: u64 },
    Impossible,
    Fault(DealNumber, ArithmeticError),
}

impl PendingSearch {
    pub fn try_batch(mut self) -> SearchResult {
        let is_due =
            self.filter.when_counted == WhenCounted::AtOnce || self.tried >= TRIES_BEFORE_COUNTING;
        if is_due && matches!(self.stage, SearchStage::BeforeCounting) {
            self.count();
        }
        match self.stage.clone() {
            SearchStage::Draws(dealer) if dealer.is_impossible() => SearchResult::Impossible,
            SearchStage::Draws(mut dealer) => {
                let text = self.filter.text.clone();
                match self.try_batch_of(&mut *dealer) {
                    SearchResult::Found(draw) => SearchResult::Drawn(DrawnDeal {
                        order: dealer.order(draw),
                        dealer,
                        draw,
                        text,
                    }),
                    other => other,
                }
            }
            SearchStage::BeforeCounting | SearchStage::OwnDeals => {
                let mut search = Search::new(&self.setup, &self.filter.condition);
                self.try_batch_of(&mut search)
            }
        }
    }

    fn count(&mut self) {
        self.stage = SearchStage::OwnDeals;
        if let Ok(dealer) = DirectDealer::new(&self.setup, &self.filter.condition)
            && dealer.has_counted()
        {
            self.stage = SearchStage::Draws(Box::new(dealer));
            self.tried = 0;
        }
    }

    fn try_batch_of(mut self, finder: &mut impl Finder) -> SearchResult {
        let start = self.start.get();
        let room = match self.direction {
            Direction::Forward => u64::MAX - (start - 1),
            Direction::Back => start,
        };
        let most = room.min(self.filter.tries);
        let batch = BATCH_DEALS / finder.cost() as u64;
        let count = batch.min(most - self.tried);
        let first = match self.direction {
            Direction::Forward => self.start.checked_add(self.tried),
            Direction::Back => DealNumber::new(start - self.tried - (count - 1)),
        };
        let mut found = Matches::default();
        finder.all(first.unwrap_or(self.start), count, &mut found);
        let nearest = match self.direction {
            Direction::Forward => found.numbers.first(),
            Direction::Back => found.numbers.last().filter(|_| found.fault.is_none()),
        };
        self.tried += count;
        match (nearest, found.fault) {
            (Some(&number), _) => SearchResult::Found(number),
            (None, Some((number, error))) => SearchResult::Fault(number, error),
            (None, None) if self.tried < most => SearchResult::NotYet(self),
            (None, None) => SearchResult::Nothing { tried: self.tried },
        }
    }
}
