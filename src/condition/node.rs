//! A compiled expression is a list of nodes, each made of earlier ones. A variable is only a name
//! for a node, so it is computed once however often it is used.

use itertools::chain;
use strum::EnumTryAs;

use super::measure::Measure;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct NodeId(pub(crate) usize);

#[derive(Debug, Clone, EnumTryAs)]
pub(crate) enum Node {
    Number(i64),
    /// Of these sections of the game, taken as one hand.
    Measure(Vec<usize>, Measure),
    /// A mention of `rnd`, by its place among the dice.
    Die(usize),
    Binary(Operator, NodeId, NodeId),
    /// `test ? then : otherwise`. It needs only the one that it gives.
    Choice(NodeId, NodeId, NodeId),
}

impl Node {
    pub fn operands(&self) -> Vec<NodeId> {
        match *self {
            Self::Number(_) | Self::Measure(..) | Self::Die(_) => Vec::new(),
            Self::Binary(_, left, right) => vec![left, right],
            Self::Choice(test, then, otherwise) => vec![test, then, otherwise],
        }
    }

    /// The sections of each hand that it looks at. A showdown looks at its rivals too.
    pub fn measured(&self) -> Vec<&[usize]> {
        match self {
            Self::Measure(own, Measure::Showdown(rivals)) => {
                chain([own], rivals).map(Vec::as_slice).collect()
            }
            Self::Measure(own, _) => vec![own],
            _ => Vec::new(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    pub fn is_comparison(self) -> bool {
        matches!(
            self,
            Self::Equal | Self::Unequal | Self::Less | Self::AtMost | Self::More | Self::AtLeast
        )
    }

    /// With its precedence, which is C's. A higher one binds tighter.
    pub fn named(text: &str) -> Option<(Self, u8)> {
        Some(match text {
            "||" | "or" => (Self::Or, 1),
            "&&" | "and" => (Self::And, 2),
            "==" => (Self::Equal, 3),
            "!=" => (Self::Unequal, 3),
            "<" => (Self::Less, 4),
            "<=" => (Self::AtMost, 4),
            ">" => (Self::More, 4),
            ">=" => (Self::AtLeast, 4),
            "+" => (Self::Add, 5),
            "-" => (Self::Subtract, 5),
            "*" => (Self::Multiply, 6),
            "/" => (Self::Divide, 6),
            "%" => (Self::Remainder, 6),
            _ => return None,
        })
    }
}
