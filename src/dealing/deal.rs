//! The hands of one deal.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::cards::{Card, CardOrder, Faces, ParseCardError};

/// The hands of one deal, in the order that the game lists them.
///
/// It displays in the `line` format: `AS TD | 2C RJ | -`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Deal {
    /// Every hand's cards, one hand after another.
    pub(super) cards: Vec<Card>,
    /// Where each hand ends in `cards`.
    ends: Vec<usize>,
}

impl Deal {
    /// A deal of these hands.
    pub fn from_hands<H: AsRef<[Card]>>(hands: impl IntoIterator<Item = H>) -> Self {
        let mut deal = Self::default();
        for hand in hands {
            deal.cards.extend_from_slice(hand.as_ref());
            deal.end_hand();
        }
        deal
    }

    /// Each hand's cards.
    pub fn hands(&self) -> impl ExactSizeIterator<Item = &[Card]> {
        let mut start = 0;
        self.ends
            .iter()
            .map(move |&end| &self.cards[std::mem::replace(&mut start, end)..end])
    }

    /// One hand's cards, counting hands from 0.
    pub fn hand(&self, hand: usize) -> Option<&[Card]> {
        (hand < self.ends.len()).then(|| &self.cards[self.span(hand)])
    }

    /// Where a hand lies among all the cards.
    pub(super) fn span(&self, hand: usize) -> Range<usize> {
        hand.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[hand]
    }

    pub(crate) fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub(crate) fn reserve(&mut self, cards: usize) {
        self.cards.reserve(cards);
    }

    /// Adds a card to the hand that [`Deal::end_hand`] will close.
    pub(crate) fn push(&mut self, card: Card) {
        self.cards.push(card);
    }

    /// As [`Deal::push`], for several cards.
    pub(crate) fn extend(&mut self, cards: &[Card]) {
        self.cards.extend_from_slice(cards);
    }

    /// As `clone_from`, but keeps its memory.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.cards.clone_from(&other.cards);
        self.ends.clone_from(&other.ends);
    }

    pub(crate) fn end_hand(&mut self) {
        self.ends.push(self.cards.len());
    }

    /// Adds a copy of one hand's cards to the end of another.
    pub(super) fn copy_hand_into(&mut self, from: usize, to: usize) {
        let copied = self.span(from);
        let count = copied.len();
        self.cards.extend_from_within(copied);
        self.cards[self.ends[to]..].rotate_right(count);
        for end in &mut self.ends[to..] {
            *end += count;
        }
    }

    pub(super) fn hands_mut(&mut self) -> impl Iterator<Item = &mut [Card]> {
        let mut rest = &mut self.cards[..];
        let mut start = 0;
        self.ends
            .iter()
            .filter_map(move |&end| rest.split_off_mut(..end - std::mem::replace(&mut start, end)))
    }

    pub(crate) fn sort(&mut self, order: &CardOrder) {
        self.hands_mut().for_each(|hand| order.sort(hand));
    }

    /// Appends the `line` format, without a line end.
    pub(crate) fn write_line(&self, faces: &Faces, out: &mut Vec<u8>) {
        for (index, hand) in self.hands().enumerate() {
            if index > 0 {
                out.extend_from_slice(b" | ");
            }
            if hand.is_empty() {
                out.push(b'-');
            }
            faces.write_codes(hand, out);
        }
    }

    /// The `line` format, without a line end.
    pub(crate) fn line(&self, faces: &Faces) -> String {
        let mut line = Vec::new();
        self.write_line(faces, &mut line);
        String::from_utf8_lossy(&line).into_owned()
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line(&Faces::French))
    }
}

/// Reads the `line` format, as a deal displays.
impl FromStr for Deal {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let hand = |text: &str| {
            let codes = text.split_whitespace().filter(|&code| code != "-");
            codes.map(str::parse).collect()
        };
        let hands: Vec<Vec<Card>> = text.split('|').map(hand).collect::<Result<_, _>>()?;
        Ok(Self::from_hands(hands))
    }
}

/// As a list of hands, each a list of cards.
#[cfg(feature = "serde")]
impl serde::Serialize for Deal {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.hands())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Deal {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Vec<Card>>::deserialize(deserializer).map(Self::from_hands)
    }
}
