//! The table's search for a deal that meets a condition, a short batch at a time.
//!
//! It starts among the seed's own deals. If the condition turns out to be rare, it goes on among
//! draws from a count.

use super::action::Direction;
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

/// The deals that are drawn from a condition's count, in place of the seed's own.
#[derive(Clone)]
pub struct Draws {
    pub dealer: Box<DirectDealer>,
    /// The text of the condition, if that was typed.
    pub text: Option<String>,
}

/// A search under way.
#[derive(Clone)]
pub struct PendingSearch {
    /// Tells this search's results from those of one that was stopped.
    pub serial: u64,
    pub setup: Setup,
    pub filter: TableFilter,
    pub direction: Direction,
    /// `None` while it looks among the seed's own deals.
    pub draws: Option<Draws>,
    pub start: DealNumber,
    /// How many deals from `start` on.
    pub tried: u64,
}

pub enum SearchResult {
    Found(DealNumber),
    NotYet,
    Nothing,
    Impossible,
    Fault(DealNumber, ArithmeticError),
}

impl PendingSearch {
    pub fn try_batch(&mut self) -> SearchResult {
        let tries_before_counting = match self.filter.when_counted {
            WhenCounted::IfRare => TRIES_BEFORE_COUNTING,
            WhenCounted::AtOnce => 0,
        };
        // A batch ends just there, so a count that is of no help is tried only once.
        if self.draws.is_none() && self.tried == tries_before_counting {
            self.count();
        }
        match self.draws.clone() {
            Some(draws) if draws.dealer.is_impossible() => SearchResult::Impossible,
            Some(draws) => self.try_batch_of(*draws.dealer),
            None => self.try_batch_of(Search::new(&self.setup, &self.filter.condition)),
        }
    }

    fn count(&mut self) {
        if let Ok(dealer) = DirectDealer::new(&self.setup, &self.filter.condition)
            && dealer.has_counted()
        {
            self.draws = Some(Draws {
                dealer: Box::new(dealer),
                text: self.filter.text.clone(),
            });
            self.tried = 0;
        }
    }

    fn try_batch_of(&mut self, mut finder: impl Finder) -> SearchResult {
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
            (None, None) if self.tried < most => SearchResult::NotYet,
            (None, None) => SearchResult::Nothing,
        }
    }
}
