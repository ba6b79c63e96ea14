//! Which card a number stands for: by the user's word, or by one of the usual ways.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter;
use std::str::FromStr;

use itertools::Itertools;

use crate::cards::{Card, Joker, Suit};
use crate::records::raw::{CardToken, words};
use crate::text::{Message, message};

/// How a file's tokens are taken.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Numbering {
    /// The cards are named.
    Names,
    /// These numbers, ascending, stand for the fresh deck's cards in order. Twins may share one.
    InDeckOrder(Vec<u64>),
    /// There are no suits. Numbers follow this scale.
    Ranks(RankScale),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum RankScale {
    /// 3 to 14 for 3 to A, 17 for the 2, and 20 and 30 for the jokers.
    DouZero,
    /// 1 or 14 for the ace, 2 or 15 for the 2, and 16 and 17 for the jokers.
    FaceValue,
    /// From 0 for the 3, up to 12 for the 2, and 13 and 14 for the jokers.
    FromZero,
}

impl RankScale {
    fn card(self, number: u64) -> Option<Card> {
        let face_value = match (self, number) {
            (Self::DouZero, 2..=14) | (Self::FaceValue, 1..=17) => number,
            (Self::DouZero, 17) => 15,
            (Self::DouZero, 20) => 16,
            (Self::DouZero, 30) => 17,
            (Self::FromZero, 0..=14) => number + 3,
            _ => return None,
        };
        Some(match face_value {
            16 => Card::joker(Joker::Black),
            17 => Card::joker(Joker::Red),
            _ => Card::new(words::rank_of_number(face_value)?, Suit::Spades),
        })
    }
}

impl Numbering {
    pub fn has_suits(&self) -> bool {
        !matches!(self, Self::Ranks(_))
    }

    /// Whether some cards of this deck share a number.
    pub fn has_twins_in(&self, deck: &[Card]) -> bool {
        matches!(self, Self::InDeckOrder(numbers) if numbers.len() < deck.len())
    }

    /// Without suits, every card is a spade or a joker.
    pub fn card(&self, token: &CardToken, deck: &[Card]) -> Option<Card> {
        match (self, token) {
            (Self::Ranks(scale), &CardToken::Number(number)) => scale.card(number),
            (Self::Ranks(_), &CardToken::Rank(card)) => Some(card),
            (_, &CardToken::Card(card)) => Some(card),
            (Self::InDeckOrder(_), _) => deck.get(self.index(token)?).copied(),
            _ => None,
        }
    }

    pub fn index(&self, token: &CardToken) -> Option<usize> {
        match (self, token) {
            (Self::InDeckOrder(numbers), CardToken::Number(number)) => {
                numbers.binary_search(number).ok()
            }
            _ => None,
        }
    }

    /// What the file calls the card at this index of the deck.
    pub fn written(&self, index: usize, deck: &[Card]) -> CardToken {
        match self {
            Self::Names => CardToken::Card(deck[index]),
            Self::InDeckOrder(numbers) => CardToken::Number(numbers[index % numbers.len()]),
            Self::Ranks(_) => CardToken::Rank(deck[index]),
        }
    }
}

/// The user's own codes: cards in the order of their numbers, or `TOKEN=CARD` pairs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum OwnNumbering {
    InOrder(Vec<Card>),
    Pairs(HashMap<String, Card>),
}

impl FromStr for OwnNumbering {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let is_content = |line: &&str| !line.trim_start().starts_with('#');
        let text = text.lines().filter(is_content).join(" ");
        let text = text.split(['=', ':']).map(str::trim).join("=");
        let is_gap = |c: char| c.is_whitespace() || ",;，[]{}".contains(c);
        let text = text.replace(['"', '\''], "");
        let items: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let card =
            |word: &str| words::card(word).ok_or_else(|| message!(NumberingNotACard, value = word));
        if items.is_empty() {
            return Err(message!(NumberingEmpty));
        }
        if !text.contains('=') {
            return items.into_iter().map(card).try_collect().map(Self::InOrder);
        }
        let mut pairs = HashMap::new();
        for item in items {
            let pair = item.rsplit_once('=');
            let (token, code) = pair.ok_or_else(|| message!(NumberingMixed, value = item))?;
            let card = card(code)?;
            let token = words::plain_code(token);
            let earlier = pairs.insert(token.clone(), card);
            if earlier.is_some_and(|other| other != card) {
                return Err(message!(NumberingTwice, value = token));
            }
        }
        Ok(Self::Pairs(pairs))
    }
}

impl OwnNumbering {
    /// The card for each code, in each way that it may be meant. A list starts at 0 or 1, or
    /// follows the commonest of the `numbers` that the file has.
    pub fn codes(&self, numbers: impl Iterator<Item = u64>) -> Vec<HashMap<String, Card>> {
        let cards = match self {
            Self::InOrder(cards) => cards,
            Self::Pairs(pairs) => return vec![pairs.clone()],
        };
        let counts = numbers.counts();
        let commonness = |number: &u64| (Reverse(counts[number]), *number);
        let commonest = counts.keys().copied().sorted_by_key(commonness);
        let used = commonest.take(cards.len()).sorted().collect();
        let from = |first: u64| (first..).take(cards.len()).collect_vec();
        let lists = [from(0), from(1), used].into_iter().unique();
        let pair = |(number, &card): (u64, &Card)| (number.to_string(), card);
        let codes = |numbers| iter::zip(numbers, cards).map(pair).collect();
        lists.map(codes).collect()
    }
}
