//! The table's search for a deal that meets a condition, a short stretch at a time.

use super::action::Direction;
use crate::condition::{ArithmeticError, Condition, Found, Search};
use crate::dealing::{DealNumber, Setup};

/// Short enough that Esc frees the worker at once.
const STRETCH: u64 = 1 << 16;

/// What the deals on the table must meet.
#[derive(Clone)]
pub struct Wish {
    pub condition: Condition,
    /// As it was typed. A script has none.
    pub text: Option<String>,
    pub tries: u64,
}

/// A search under way.
#[derive(Clone)]
pub struct Seeking {
    /// Tells this search's results from those of one that was stopped.
    pub serial: u64,
    pub setup: Setup,
    pub wish: Wish,
    pub direction: Direction,
    /// The nearest deal that has not been tried.
    pub next: DealNumber,
    pub tried: u64,
}

pub enum Sought {
    Found(DealNumber),
    NotYet(Seeking),
    Nothing { tried: u64 },
    Fault(DealNumber, ArithmeticError),
}

impl Seeking {
    pub fn try_stretch(mut self) -> Sought {
        let next = self.next.get();
        let room = match self.direction {
            Direction::Forward => u64::MAX - (next - 1),
            Direction::Back => next,
        };
        let count = STRETCH.min(room).min(self.wish.tries - self.tried);
        let (first, after) = match self.direction {
            Direction::Forward => (Some(self.next), self.next.checked_add(count)),
            Direction::Back => (
                DealNumber::new(next - (count - 1)),
                DealNumber::new(next - count),
            ),
        };
        let mut found = Found::default();
        Search::new(&self.setup, &self.wish.condition).all(
            first.unwrap_or(self.next),
            count,
            &mut found,
        );
        let nearest = match self.direction {
            Direction::Forward => found.numbers.first(),
            Direction::Back => found.numbers.last().filter(|_| found.fault.is_none()),
        };
        self.tried += count;
        match (
            nearest,
            found.fault,
            after.filter(|_| self.tried < self.wish.tries),
        ) {
            (Some(&number), ..) => Sought::Found(number),
            (None, Some((number, error)), _) => Sought::Fault(number, error),
            (None, None, Some(next)) => Sought::NotYet(Self { next, ..self }),
            (None, None, None) => Sought::Nothing { tried: self.tried },
        }
    }
}
