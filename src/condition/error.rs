//! Mistakes in a condition, and sums that have no value.

use std::ops::Range;

use crate::text::{Explain, Message, message};

/// A mistake in a condition's text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", message.in_english())]
pub struct ConditionError {
    pub(crate) message: Message,
    place: Range<usize>,
}

impl ConditionError {
    pub(super) fn new(message: Message, place: Range<usize>) -> Self {
        Self { message, place }
    }

    /// The bytes of the text that are at fault.
    pub fn place(&self) -> Range<usize> {
        self.place.clone()
    }
}

/// A condition has no value for some deal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message().in_english())]
#[non_exhaustive]
pub enum ArithmeticError {
    /// It divides by 0, or takes a remainder by 0.
    DivisionByZero,
    /// A result does not fit in 64 bits.
    Overflow,
    /// It uses `rnd`, and the deal comes without a seed.
    NoSeed,
    /// The deal is of another game of named cards than the condition.
    OtherGame,
}

impl ArithmeticError {
    pub(crate) fn at_deal(self, number: &dyn std::fmt::Display) -> Message {
        message!(ErrorAtDeal, number, fault = self.message())
    }
}

impl Explain for ArithmeticError {
    fn message(&self) -> Message {
        match self {
            Self::DivisionByZero => message!(DivisionByZero),
            Self::Overflow => message!(Overflow),
            Self::NoSeed => message!(RndNeedsSeed),
            Self::OtherGame => message!(ConditionOfOtherGame),
        }
    }
}
