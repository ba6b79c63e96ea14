//! An exact share of all deals, or an exact mean.

use std::fmt;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

/// A fraction of whole numbers of any size, in lowest terms. It displays as `78/115`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(pub(crate) BigRational);

impl Fraction {
    /// `whole` must not be 0.
    pub(crate) fn new(part: impl Into<BigInt>, whole: &BigUint) -> Self {
        Self(BigRational::new(part.into(), whole.clone().into()))
    }

    /// In decimal digits, since it may fit no machine word.
    pub fn numerator(&self) -> String {
        self.0.numer().to_string()
    }

    /// In decimal digits.
    pub fn denominator(&self) -> String {
        self.0.denom().to_string()
    }

    /// Whether it is exactly 0.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::NAN)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}/{}", self.0.numer(), self.0.denom()))
    }
}
