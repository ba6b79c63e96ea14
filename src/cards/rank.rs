//! The thirteen ranks.

use std::fmt;
use std::str::FromStr;

use strum::VariantArray;

use crate::text::{ParseNameError, parse_name};

/// A card's rank. Ranks have no order of their own: each game sorts them its way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, VariantArray)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

const LETTERS: &[u8; 13] = b"A23456789TJQK";

/// A table, since readers look up every character of a file and a branch on each would mispredict.
const BY_LETTER: [Option<Rank>; 128] = {
    let mut table = [None; 128];
    let mut i = 0;
    while i < LETTERS.len() {
        table[LETTERS[i] as usize] = Some(Rank::ALL[i]);
        table[LETTERS[i].to_ascii_lowercase() as usize] = Some(Rank::ALL[i]);
        i += 1;
    }
    table
};

impl Rank {
    /// Ace to king.
    pub const ALL: [Self; 13] = *Self::VARIANTS.first_chunk().expect("there are 13");

    /// The rank's letter in a card code: one of `A23456789TJQK`.
    pub const fn letter(self) -> char {
        LETTERS[self as usize] as char
    }

    /// The rank as printed on a card, with `10` for the ten.
    pub const fn label(self) -> &'static str {
        [
            "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
        ][self as usize]
    }

    /// Bridge's high-card points.
    pub(crate) const fn points(self) -> usize {
        match self {
            Self::Ace => 4,
            Self::King => 3,
            Self::Queen => 2,
            Self::Jack => 1,
            _ => 0,
        }
    }

    /// Reads a letter in either case.
    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        BY_LETTER.get(usize::from(byte)).copied().flatten()
    }

    /// Its place in poker's order, in which the ace comes after the king.
    pub(crate) fn ace_high(self) -> usize {
        match self {
            Self::Ace => Self::ALL.len(),
            _ => self as usize,
        }
    }

    /// Reads a letter in either case, or `10`.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        match text.as_bytes() {
            b"10" => Some(Self::Ten),
            &[letter] => Self::from_byte(letter),
            _ => None,
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.letter(), f)
    }
}

impl FromStr for Rank {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_text(text).map_or_else(|| parse_name(text, &Self::ALL), Ok)
    }
}
