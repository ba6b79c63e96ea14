//! The least and the most that a node or a term can be.

use itertools::Itertools;

use super::Operator;

/// Both ends are included. Sums and products saturate, which only loosens them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub low: i128,
    pub high: i128,
}

impl Bounds {
    /// Those of a test.
    pub const TRUTH: Self = Self::new(0, 1);

    pub const fn new(low: i128, high: i128) -> Self {
        Self { low, high }
    }

    pub const fn only(value: i128) -> Self {
        Self::new(value, value)
    }

    pub const fn at_least(low: i128) -> Self {
        Self::new(low, i128::MAX)
    }

    pub const fn at_most(high: i128) -> Self {
        Self::new(i128::MIN, high)
    }

    /// Of a sum of up to so many of these values.
    pub fn of_sum(values: impl Iterator<Item = i128> + Clone, most: usize) -> Self {
        let losses = values.clone().filter(|&value| value < 0).k_smallest(most);
        let gains = values.filter(|&value| value > 0).k_largest(most);
        Self::new(losses.sum(), gains.sum())
    }

    /// The greatest distance from 0.
    pub fn reach(self) -> i128 {
        self.high.max(self.low.saturating_neg())
    }

    pub fn fit_64_bits(self) -> bool {
        i64::try_from(self.low).is_ok() && i64::try_from(self.high).is_ok()
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let overlap = Self::new(self.low.max(other.low), self.high.min(other.high));
        (overlap.low <= overlap.high).then_some(overlap)
    }

    pub fn either(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    pub fn plus(self, other: Self) -> Self {
        let low = self.low.saturating_add(other.low);
        let high = self.high.saturating_add(other.high);
        Self::new(low, high)
    }

    pub fn times(self, other: Self) -> Self {
        let ends = [self.low, self.high].into_iter();
        ends.cartesian_product([other.low, other.high])
            .map(|(left, right)| Self::only(left.saturating_mul(right)))
            .fold(Self::new(i128::MAX, i128::MIN), Self::either)
    }

    pub(crate) fn of_operation(operator: Operator, left: Self, right: Self) -> Self {
        match operator {
            Operator::Add => left.plus(right),
            Operator::Subtract => left.plus(right.times(Self::only(-1))),
            Operator::Multiply => left.times(right),
            Operator::Divide if left.low >= 0 && right.low > 0 => {
                Self::new(left.low / right.high, left.high / right.low)
            }
            Operator::Divide => Self::new(-left.reach(), left.reach()),
            // A remainder has the sign of what is divided.
            Operator::Remainder => {
                let most = (right.reach() - 1).max(0);
                Self::new(left.low.clamp(-most, 0), left.high.clamp(0, most))
            }
            _ => Self::TRUTH,
        }
    }
}
