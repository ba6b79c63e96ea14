//! A card in one byte, and its code.
#![expect(clippy::disallowed_methods, reason = "French cards only")]

use std::fmt;
use std::str::FromStr;

use super::{Face, Joker, Rank, Suit};
use crate::text::message;

/// How many different French cards there are: 52, and two jokers.
pub(crate) const FACES: usize = 54;
/// How many different cards a byte can tell apart.
pub(crate) const MAX_NAMES: usize = 256;

const CODES: &str = "AS2S3S4S5S6S7S8S9STSJSQSKS\
                     AH2H3H4H5H6H7H8H9HTHJHQHKH\
                     AD2D3D4D5D6D7D8D9DTDJDQDKD\
                     AC2C3C4C5C6C7C8C9CTCJCQCKC\
                     BJRJ";

/// A playing card, in one byte.
///
/// It is written as its two-character code, and read in any letter case, with `10` for `T`,
/// with a pip for the suit, or with the suit first.
///
/// ```
/// use card_table::{Card, Rank, Suit};
///
/// let ten = Card::new(Rank::Ten, Suit::Hearts);
/// assert_eq!(ten.to_string(), "TH");
/// assert_eq!("10♥".parse(), Ok(ten));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// Its place from 0 to 53, which is also its order: ♠ ♥ ♦ ♣, each from the ace to the king, and
    /// then the black joker and the red.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The card with this [`Card::index`].
    pub const fn from_index(index: u8) -> Option<Self> {
        if (index as usize) < FACES {
            Some(Self(index))
        } else {
            None
        }
    }

    /// Holds a place until the real card is known.
    pub(crate) const FILLER: Self = Self(0);

    /// The card at this place among a deck's names. It must never reach the library's users.
    pub(crate) const fn at(place: u8) -> Self {
        Self(place)
    }

    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(suit as u8 * 13 + rank as u8)
    }

    /// A joker.
    pub const fn joker(joker: Joker) -> Self {
        Self(52 + joker as u8)
    }

    /// What the card shows.
    pub const fn face(self) -> Face {
        match self.0 as usize {
            id @ 0..52 => Face::Suited(Rank::ALL[id % 13], Suit::ALL[id / 13]),
            52 => Face::Joker(Joker::Black),
            _ => Face::Joker(Joker::Red),
        }
    }

    /// The card's rank; a joker has none.
    pub const fn rank(self) -> Option<Rank> {
        match self.face() {
            Face::Suited(rank, _) => Some(rank),
            Face::Joker(_) => None,
        }
    }

    /// The card's suit; a joker has none.
    pub const fn suit(self) -> Option<Suit> {
        match self.face() {
            Face::Suited(_, suit) => Some(suit),
            Face::Joker(_) => None,
        }
    }

    /// The card's code: `AS`, `TD`, `RJ`.
    pub fn code(self) -> &'static str {
        &CODES[self.id() * 2..][..2]
    }

    /// The spade of this card's rank, which stands for the rank where suits are not known.
    pub(crate) fn without_suit(self) -> Self {
        self.rank()
            .map_or(self, |rank| Self::new(rank, Suit::Spades))
    }

    /// A hand's high-card points in bridge.
    pub(crate) fn points(hand: &[Self]) -> usize {
        let ranks = hand.iter().filter_map(|card| card.rank());
        ranks.map(Rank::points).sum()
    }

    /// Appends the cards' codes, parted by spaces.
    pub(crate) fn write_codes(cards: &[Self], out: &mut Vec<u8>) {
        /// Sized so that a masked id needs no bounds check.
        const TABLE: [[u8; 2]; 64] = {
            let mut table = [[0; 2]; 64];
            let (used, _) = table.split_at_mut(FACES);
            used.copy_from_slice(CODES.as_bytes().as_chunks().0);
            table
        };
        let start = out.len();
        out.resize(start + cards.len() * 3, b' ');
        for (slot, card) in out[start..].as_chunks_mut::<3>().0.iter_mut().zip(cards) {
            slot[..2].copy_from_slice(&TABLE[card.id() % 64]);
        }
        out.truncate(start + (cards.len() * 3).saturating_sub(1));
    }

    /// The card's place among its game's faces, for look-up tables.
    pub(crate) const fn id(self) -> usize {
        self.0 as usize
    }

    /// ♠ ♥ ♦ ♣, each ace to king, then the small and the big joker.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FACES as u8).map(Self)
    }

    /// A bridge hand, as `AK3.T83.KJT7.KQ6`.
    pub(crate) fn from_dotted(text: &str) -> Option<Vec<Self>> {
        if text.matches('.').count() != Suit::ALL.len() - 1 {
            return None;
        }
        let mut cards = Vec::new();
        for (ranks, suit) in text.replace("10", "T").split('.').zip(Suit::ALL) {
            for letter in ranks.bytes().filter(|&letter| letter != b'-') {
                cards.push(Self::new(Rank::from_byte(letter)?, suit));
            }
        }
        Some(cards)
    }

    /// As `FromStr`, without building an error.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        // Phones and chat programs add a variation selector to a pip.
        let selector = ['\u{fe0e}', '\u{fe0f}'];
        let text = text.trim_end_matches(selector);
        let suit_last = || {
            let mut chars = text.chars();
            let suit = Suit::from_char(chars.next_back()?)?;
            Some(Self::new(Rank::from_text(chars.as_str())?, suit))
        };
        let suit_first = || {
            let mut chars = text.chars();
            let suit = Suit::from_char(chars.next()?)?;
            let rank = Rank::from_text(chars.as_str().trim_start_matches(selector))?;
            Some(Self::new(rank, suit))
        };
        let joker = || match text {
            "BJ" | "bj" | "Bj" | "bJ" | "小王" => Some(Self::joker(Joker::Black)),
            "RJ" | "rj" | "Rj" | "rJ" | "大王" => Some(Self::joker(Joker::Red)),
            _ => None,
        };
        suit_last().or_else(suit_first).or_else(joker)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.id() {
            ..FACES => f.write_str(self.code()),
            place => write!(f, "#{place}"),
        }
    }
}

/// The text names no card.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!(NotACard, value = self.0).in_english())]
pub struct ParseCardError(String);

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_text(text).ok_or_else(|| ParseCardError(text.to_owned()))
    }
}

/// As its code.
#[cfg(feature = "serde")]
impl serde::Serialize for Card {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Card {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        code.parse().map_err(serde::de::Error::custom)
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_reads_back_and_matches_its_face() {
        for card in Card::all() {
            assert_eq!(card.code().parse(), Ok(card));
            assert_eq!(card.code().to_lowercase().parse(), Ok(card));
            if let Face::Suited(rank, suit) = card.face() {
                assert_eq!(card.code(), format!("{}{}", rank.letter(), suit.letter()));
            }
        }
    }

    #[test]
    fn people_write_a_ten_of_hearts_in_many_ways() {
        for text in [
            "TH",
            "10h",
            "10♥",
            "♥10",
            "HT",
            "T♡",
            "10♥\u{fe0f}",
            "♥\u{fe0f}10",
        ] {
            assert_eq!(
                text.parse(),
                Ok(Card::new(Rank::Ten, Suit::Hearts)),
                "{text}"
            );
        }
    }

    #[test]
    fn near_misses_are_not_cards() {
        for text in ["", "S", "1S", "11S", "AX", "ASS", "JJ", "发"] {
            assert!(text.parse::<Card>().is_err(), "{text}");
        }
    }
}
