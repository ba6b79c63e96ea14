//! The seed and the number that name a deal.

use std::fmt;
use std::num::NonZeroU64;
use std::str::FromStr;

use rand::TryRng;
use rand::rngs::SysRng;

use super::SetupError;
use crate::text::{Message, message};

/// The text that a series of deals follows from. Whoever knows it knows every deal.
///
/// `Debug` does not show the text, so that it stays out of logs.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Seed(String);

impl Seed {
    /// Takes any text, less surrounding white space.
    ///
    /// # Errors
    /// If nothing is left.
    pub fn new(text: &str) -> Result<Self, SetupError> {
        match text.trim() {
            "" => Err(SetupError::EmptySeed),
            text => Ok(Self(text.to_owned())),
        }
    }

    /// 64 hex digits from the operating system: enough to reach all 2^237 orders of 54 cards.
    ///
    /// # Errors
    /// If the system has no randomness to give.
    pub fn fresh() -> Result<Self, SetupError> {
        let mut bytes = [0; 32];
        let filled = SysRng.try_fill_bytes(&mut bytes);
        filled.map_err(|error| SetupError::NoFreshSeed(error.to_string()))?;
        Ok(Self(
            bytes.iter().map(|byte| format!("{byte:02x}")).collect(),
        ))
    }

    /// The seed's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<u32> for Seed {
    fn from(number: u32) -> Self {
        Self(number.to_string())
    }
}

impl FromStr for Seed {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::new(text)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Seed").finish_non_exhaustive()
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Which of a seed's deals: 1 to 2^64 − 1. Any is reached at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealNumber(NonZeroU64);

impl DealNumber {
    /// Deal 1.
    pub const FIRST: Self = Self(NonZeroU64::MIN);

    /// `None` for 0.
    pub fn new(number: u64) -> Option<Self> {
        NonZeroU64::new(number).map(Self)
    }

    /// The number itself.
    pub const fn get(self) -> u64 {
        self.0.get()
    }

    /// The deal `count` deals on, unless that is past the last.
    pub fn checked_add(self, count: u64) -> Option<Self> {
        self.0.checked_add(count).map(Self)
    }

    /// This deal and every later one.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |number| number.checked_add(1))
    }
}

impl FromStr for DealNumber {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.trim().parse().map(Self);
        number.map_err(|_| SetupError::DealNumber(text.to_owned()))
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Deal numbers that follow each other.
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

    /// Cuts it into ranges of this size, of which the last may be shorter.
    pub fn batches(self, size: usize) -> impl Iterator<Item = Self> {
        (0..self.count).step_by(size).map_while(move |before| {
            let first = self.first.checked_add(before)?;
            let count = (self.count - before).min(size as u64);
            Some(Self { first, count })
        })
    }

    pub fn numbers(self) -> impl Iterator<Item = DealNumber> {
        (0..self.count).filter_map(move |later| self.first.checked_add(later))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debug_does_not_show_the_secret() {
        assert_eq!(format!("{:?}", Seed::new("secret")), "Ok(Seed(..))");
    }
}
