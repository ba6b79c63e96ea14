//! What a count comes to.

use std::collections::BTreeMap;

use num_bigint::{BigInt, BigUint};

use super::Fraction;

/// The most rows that a histogram may have, which bounds its memory.
pub const MOST_ROWS: usize = 100_000;

/// The values of a condition's figures, of which a count takes at most two. The others are 0.
pub type Figures = [i64; 2];

pub(super) fn figures_of(values: impl IntoIterator<Item = i64>) -> Figures {
    let mut values = values.into_iter();
    let figures = std::array::from_fn(|_| values.next().unwrap_or(0));
    debug_assert!(values.next().is_none(), "a statistic has two axes at most");
    figures
}

/// In how many of the equally likely ways to deal, and to roll the dice, a condition is met.
pub struct Ways {
    /// No count is 0.
    pub met: BTreeMap<Figures, BigUint>,
    pub all: BigUint,
}

impl Ways {
    pub fn odds(&self) -> Fraction {
        Fraction::new(self.met.values().sum::<BigUint>(), &self.all)
    }

    /// Of the first figure, where the condition is met. There must be such a way.
    pub fn mean(&self) -> Fraction {
        let rows = self.met.iter();
        let sum = rows.map(|(figures, ways)| BigInt::from(ways.clone()) * figures[0]);
        Fraction::new(sum.sum::<BigInt>(), &self.met.values().sum())
    }
}
