//! What a card shows.

use std::fmt;
use std::str::FromStr;

use super::{Card, ParseCardError, Rank, Suit};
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

/// As the card's code.
impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Suited(rank, suit) => fmt::Display::fmt(&Card::new(rank, suit), f),
            Self::Joker(joker) => fmt::Display::fmt(&joker, f),
        }
    }
}

impl FromStr for Face {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Card::face)
    }
}

impl fmt::Display for Joker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Card::joker(*self), f)
    }
}

impl FromStr for Joker {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text, &[Self::Black, Self::Red])
    }
}
