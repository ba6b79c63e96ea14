//! What a count comes to.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::Fraction;

/// The values of a condition's figures, of which a count takes at most two. The others are 0.
pub type Figures = [i64; 2];

pub(super) fn figures_of(values: impl IntoIterator<Item = i64>) -> Figures {
    let mut values = values.into_iter();
    std::array::from_fn(|_| values.next().unwrap_or(0))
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
}
