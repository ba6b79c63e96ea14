//! Deal numbers that follow each other.

use super::seed::DealNumber;
use crate::text::{Message, message};

#[derive(Debug, Clone, Copy)]
pub struct DealRange {
    pub first: DealNumber,
    pub count: u64,
}

impl DealRange {
    /// Refuses a count that goes past the last deal number.
    pub fn new(first: DealNumber, count: u64) -> Result<Self, Message> {
        let most = Self::most_from(first);
        if count > most {
            let last = u64::MAX;
            return Err(message!(CountPastLastDeal, count, last, first, most));
        }
        Ok(Self { first, count })
    }

    /// How many deal numbers there are from this one on.
    pub fn most_from(first: DealNumber) -> u64 {
        u64::MAX - (first.get() - 1)
    }

    pub fn numbers(self) -> impl Iterator<Item = DealNumber> {
        (0..self.count).filter_map(move |later| self.first.checked_add(later))
    }
}
