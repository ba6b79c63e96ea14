//! The table's search for a deal that meets a condition, a short batch at a time.

use super::action::Direction;
use crate::condition::{ArithmeticError, Condition, Matches, Search};
use crate::dealing::{DealNumber, Setup};

/// Short enough that Esc frees the worker at once.
const BATCH_DEALS: u64 = 1 << 16;

/// What the deals on the table must meet.
#[derive(Clone)]
pub struct TableFilter {
    pub condition: Condition,
    /// As it was typed. A script has none.
    pub text: Option<String>,
    pub tries: u64,
}

/// A search under way.
#[derive(Clone)]
pub struct PendingSearch {
    /// Tells this search's results from those of one that was stopped.
    pub serial: u64,
    pub setup: Setup,
    pub filter: TableFilter,
    pub direction: Direction,
    /// The nearest deal that has not been tried.
    pub next: DealNumber,
    pub tried: u64,
}

pub enum SearchResult {
    Found(DealNumber),
    NotYet(PendingSearch),
    Nothing { tried: u64 },
    Fault(DealNumber, ArithmeticError),
}

impl PendingSearch {
    pub fn try_batch(mut self) -> SearchResult {
        let next = self.next.get();
        let room = match self.direction {
            Direction::Forward => u64::MAX - (next - 1),
            Direction::Back => next,
        };
        let count = BATCH_DEALS.min(room).min(self.filter.tries - self.tried);
        let (first, after) = match self.direction {
            Direction::Forward => (Some(self.next), self.next.checked_add(count)),
            Direction::Back => (
                DealNumber::new(next - (count - 1)),
                DealNumber::new(next - count),
            ),
        };
        let mut found = Matches::default();
        let mut search = Search::new(&self.setup, &self.filter.condition);
        search.all(first.unwrap_or(self.next), count, &mut found);
        let nearest = match self.direction {
            Direction::Forward => found.numbers.first(),
            Direction::Back => found.numbers.last().filter(|_| found.fault.is_none()),
        };
        self.tried += count;
        let after = after.filter(|_| self.tried < self.filter.tries);
        match (nearest, found.fault, after) {
            (Some(&number), ..) => SearchResult::Found(number),
            (None, Some((number, error)), _) => SearchResult::Fault(number, error),
            (None, None, Some(next)) => SearchResult::NotYet(Self { next, ..self }),
            (None, None, None) => SearchResult::Nothing { tried: self.tried },
        }
    }
}
