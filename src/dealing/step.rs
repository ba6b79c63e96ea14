use std::ops::Range;

use crate::cards::Card;

/// What one [`Table::step`](super::Table::step) did.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The indices that the pick was among. `None` where the step took no pick.
    pub choices: Option<Range<usize>>,
    /// The index that was picked, or that was next in line.
    pub index: usize,
    /// The card that lay there.
    pub card: Card,
    /// What it changed places with: possibly itself. `None` where the step swaps nothing.
    pub swap: Option<Swap>,
    /// What came of it.
    pub outcome: Outcome,
}

/// The other side of a swap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swap {
    /// The index that the picked card moved to.
    pub index: usize,
    /// The card that lay there.
    pub card: Card,
}

/// What came of a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The card went to this hand, counted from 0.
    Dealt(usize),
    /// The pick named a card that was already dealt.
    Wasted,
    /// Two cards changed places, and none was dealt.
    Shuffled,
}

impl Step {
    /// The hand that got a card, if one did.
    pub fn hand(&self) -> Option<usize> {
        match self.outcome {
            Outcome::Dealt(hand) => Some(hand),
            Outcome::Wasted | Outcome::Shuffled => None,
        }
    }

    /// Where the picked card lies after the step.
    pub(crate) fn resting_index(&self) -> usize {
        self.swap.map_or(self.index, |swap| swap.index)
    }
}
