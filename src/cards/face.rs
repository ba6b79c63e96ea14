//! What a card shows.

use std::str::FromStr;

use super::{Rank, Suit};
use crate::text::{ParseNameError, parse_name};

/// What a card shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    /// One of the 52.
    Suited(Rank, Suit),
    /// A joker.
    Joker(Joker),
}

/// One of the two jokers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Joker {
    /// The small joker, `BJ`.
    Black,
    /// The big joker, `RJ`.
    Red,
}

impl FromStr for Joker {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text, &[Self::Black, Self::Red])
    }
}
