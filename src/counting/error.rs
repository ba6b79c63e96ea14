//! Why a condition was not counted.

use crate::condition::{ArithmeticError, Condition};
use crate::dealing::{Generator, Method, Setup};
use crate::text::{Explain, Message, message};

/// A condition cannot be counted for a setup.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message().in_english())]
#[non_exhaustive]
pub enum CountError {
    /// It would take more than a fixed amount of work, which is the same on every machine.
    TooLarge,
    /// The condition has no value for some deal.
    Arithmetic(ArithmeticError),
    /// A count takes every deal to be as likely as any other, and with this method they are not.
    BiasedMethod(Method),
    /// The same is true of this generator.
    BiasedGenerator(Generator),
    /// The condition was compiled for another game than the setup's.
    OtherGame,
}

impl CountError {
    /// Whether the two can be counted together at all.
    pub(super) fn check(setup: &Setup, condition: &Condition) -> Result<(), Self> {
        if !condition.is_of(setup.game()) {
            return Err(Self::OtherGame);
        }
        Self::check_fairness(setup)
    }

    pub(crate) fn check_fairness(setup: &Setup) -> Result<(), Self> {
        let options = setup.options();
        if !options.method.is_fair() {
            Err(Self::BiasedMethod(options.method))
        } else if options.generator != Generator::ChaCha {
            Err(Self::BiasedGenerator(options.generator))
        } else {
            Ok(())
        }
    }
}

impl Explain for CountError {
    fn message(&self) -> Message {
        match self {
            Self::TooLarge => message!(TooLargeToCount),
            Self::Arithmetic(error) => message!(FaultInSomeDeals, fault = error.message()),
            Self::BiasedMethod(method) => message!(CountNeedsFairMethod, method),
            Self::BiasedGenerator(generator) => message!(CountNeedsOwnGenerator, generator),
            Self::OtherGame => message!(ConditionOfOtherGame),
        }
    }
}
