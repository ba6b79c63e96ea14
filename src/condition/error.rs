use std::ops::Range;

use crate::text::{Message, message};

/// A mistake in a condition's text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ConditionError {
    pub(crate) message: Message,
    pub(super) place: Range<usize>,
}

impl ConditionError {
    /// The bytes of the text that are at fault.
    pub fn place(&self) -> Range<usize> {
        self.place.clone()
    }
}

/// A condition has no value for some deal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum ArithmeticError {
    /// It divides by 0, or takes a remainder by 0.
    DivisionByZero,
    /// A result does not fit in 64 bits.
    Overflow,
}

impl ArithmeticError {
    pub(crate) fn at_deal(self, number: &dyn std::fmt::Display) -> Message {
        message!("deal {number}: {fault}", number).with_clause("fault", self.message())
    }

    pub(crate) fn message(self) -> Message {
        match self {
            Self::DivisionByZero => message!(
                "the condition divides by 0: test the divisor first, as in 'x > 0 && y / x > 2'"
            ),
            Self::Overflow => {
                message!("the condition's arithmetic overflows 64 bits: use smaller numbers")
            }
        }
    }
}
