//! How much work a count may take. It is never measured in time, so that every machine gives the
//! same answer.

use super::CountError;

/// The steps that it takes to add up the ways of one edge.
pub(super) const STEPS_PER_SUM: usize = 2;

#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// A step is the work of one edge of a graph. All other work on graphs is weighed against that.
    pub(super) steps: usize,
    /// For trying every case. A unit is the work of one comparison in one case.
    pub(super) case_units: u64,
}

impl Budget {
    /// For a count that was asked for.
    pub const FULL: Self = Self {
        steps: 18_000_000,
        case_units: 6_000_000_000,
    };

    /// For a count that nobody should have to wait for.
    pub const QUICK: Self = Self {
        steps: 5_000_000,
        case_units: 400_000_000,
    };

    /// For a count that is due before the next card.
    pub const INSTANT: Self = Self {
        steps: 0,
        case_units: 40_000_000,
    };

    pub(super) fn spend(&mut self, steps: usize) -> Result<(), CountError> {
        if steps > self.steps {
            self.steps = 0;
            return Err(CountError::TooLarge);
        }
        self.steps -= steps;
        Ok(())
    }

    /// Does some work that leaves some steps, so that less can still be done if it fails.
    pub fn with_reserve<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        const RESERVES_IN_A_BUDGET: usize = 3;
        let reserve = self.steps / RESERVES_IN_A_BUDGET;
        self.with_at_most(self.steps - reserve, work)
    }

    /// Does some work that may take at most so many of the steps that are left.
    pub(super) fn with_at_most<T>(&mut self, steps: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept_back = self.steps.saturating_sub(steps);
        self.steps -= kept_back;
        let result = work(self);
        self.steps += kept_back;
        result
    }
}
