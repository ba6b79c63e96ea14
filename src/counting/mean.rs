//! A figure's mean or a condition's chance, whether counted or sampled.

use num_bigint::{BigInt, BigUint};

use super::Fraction;

/// The normal quantile that leaves out 5%.
pub const QUANTILE: f64 = 1.959_964;

#[derive(Debug, Clone, PartialEq)]
pub struct Mean {
    pub value: Fraction,
    /// How far a sample's may be off, at 95%. `None` if it was counted.
    pub margin: Option<f64>,
}

impl Mean {
    pub fn exact(value: Fraction) -> Self {
        Self {
            value,
            margin: None,
        }
    }

    /// Of a sample with each value so often, in units of which `scale` make one.
    pub fn sampled(counts: &[(i64, u64)], scale: u64) -> Self {
        let size: u64 = counts.iter().map(|&(_, count)| count).sum();
        let product = |&(value, count): &(i64, u64)| BigInt::from(value) * count;
        let sum: BigInt = counts.iter().map(product).sum();
        let value = Fraction::new(sum, &(BigUint::from(size) * scale));
        let mean = value.to_f64();
        let square = |&(value, count): &(i64, u64)| {
            (value as f64 / scale as f64 - mean).powi(2) * count as f64
        };
        let squares: f64 = counts.iter().map(square).sum();
        // A sample that never varied may still have missed what comes about once in its size.
        let margin = Some(QUANTILE * (squares + 1.0).sqrt() / size as f64);
        Self { value, margin }
    }

    /// Whether it is higher, by more than sampling can explain.
    pub fn is_above(&self, other: &Self) -> bool {
        let margin = self.margin.unwrap_or(0.0) + other.margin.unwrap_or(0.0);
        // A whole pool of cards is compared, so one margin would often let some card through.
        self.value > other.value && self.value.to_f64() - other.value.to_f64() >= 2.0 * margin
    }
}
