//! One draw, as data.

use std::ops::Range;
use std::str::FromStr;

use strum::Display;

use crate::cards::Card;
use crate::text::{ParseNameError, parse_name};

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

/// What came of a step. It displays as `dealt-0` for hand 0, `wasted` or `shuffled`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The card went to this hand, counted from 0.
    #[strum(to_string = "dealt-{0}")]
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

impl FromStr for Outcome {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let hand = text.strip_prefix("dealt-").unwrap_or_default();
        let dealt = Self::Dealt(hand.parse().unwrap_or(0));
        parse_name(text, &[dealt, Self::Wasted, Self::Shuffled])
    }
}
