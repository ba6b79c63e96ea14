//! An operator and its operands as they were written, for a message that mends them.

use itertools::Itertools;

use super::node::{NodeId, Operator};
use crate::text::{Message, message};

const MOST_QUOTED_WORDS: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Operand<'a> {
    pub node: NodeId,
    pub text: &'a str,
}

#[derive(Clone, Copy)]
pub(super) struct Operation<'a> {
    pub left: Operand<'a>,
    pub operator: Operator,
    pub sign: &'a str,
    pub right: Operand<'a>,
}

/// On one line, for a message.
pub(super) fn quoted(text: &str) -> String {
    text.split_whitespace().take(MOST_QUOTED_WORDS).join(" ")
}

impl Operation<'_> {
    pub fn text(&self) -> String {
        let [left, right] = [self.left.text, self.right.text].map(quoted);
        format!("{left} {} {right}", self.sign)
    }

    /// `a < b < c` compares c with the 0 or 1 that `a < b` gives.
    pub fn as_chain(&self, middle: Operand) -> Message {
        let [left, middle, right] = [self.left, middle, self.right].map(|side| quoted(side.text));
        let meant = format!("{left} and {middle} {} {right}", self.sign);
        message!(ChainedComparison, written = self.text(), meant)
    }

    /// As in `x == 15-17`.
    pub fn range_as_difference(&self) -> Option<Message> {
        let range_in = |(range, other): (Operand, Operand)| {
            let (low, high) = range.text.split_once('-')?;
            let low: u64 = low.trim().parse().ok()?;
            let high = high.trim().parse().ok().filter(|&high: &u64| low < high)?;
            let figure = quoted(other.text);
            Some(message!(RangeAsDifference, low, high, figure))
        };
        range_in((self.right, self.left)).or_else(|| range_in((self.left, self.right)))
    }
}
