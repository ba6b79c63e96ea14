//! `Display` and `FromStr` for the public enums, and `serde` for cards and deals.

use std::fmt;
use std::str::FromStr;

use crate::{
    Card, Deal, Face, Generator, Joker, Method, Outcome, ParseCardError, Pattern, Rank, Sort, Suit,
    Verdict,
};

/// A text is not the name of any value of its kind.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("'{text}' is not known: choose from {names}")]
pub struct ParseNameError {
    text: String,
    names: String,
}

/// The value that displays as `text`, in any letter case.
fn named<T: Copy + fmt::Display>(text: &str, all: &[T]) -> Result<T, ParseNameError> {
    let found = all
        .iter()
        .copied()
        .find(|value| value.to_string().eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| ParseNameError {
        text: text.to_owned(),
        names: all.iter().map(T::to_string).collect::<Vec<_>>().join(", "),
    })
}

/// Takes the type, all its values, a value's name, and what else is read as a value.
macro_rules! by_name {
    ($type:ty, $all:expr, $name:expr) => {
        by_name!($type, $all, $name, |_| None);
    };
    ($type:ty, $all:expr, $name:expr, $alias:expr) => {
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&$name(*self), f)
            }
        }

        impl FromStr for $type {
            type Err = ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let alias: fn(&str) -> Option<Self> = $alias;
                alias(text).map_or_else(|| named(text, $all), Ok)
            }
        }
    };
}

by_name!(Generator, Generator::ALL, Generator::name);
by_name!(Method, Method::ALL, Method::name);
by_name!(Pattern, Pattern::ALL, Pattern::name);
by_name!(Sort, Sort::ALL, Sort::name);
by_name!(Verdict, Verdict::ALL, Verdict::name);
by_name!(Rank, &Rank::ALL, Rank::letter, Rank::from_text);
by_name!(Suit, &Suit::ALL, Suit::letter, |text| Suit::from_char(
    text.parse().ok()?
));
by_name!(Joker, &[Joker::Black, Joker::Red], Card::joker);
#[cfg(feature = "records")]
by_name!(
    crate::RecordFormat,
    crate::RecordFormat::ALL,
    crate::RecordFormat::name
);

/// As the card's code.
impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Suited(rank, suit) => Card::new(rank, suit).fmt(f),
            Self::Joker(joker) => joker.fmt(f),
        }
    }
}

impl FromStr for Face {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Card::face)
    }
}

/// `dealt-0` for hand 0, `wasted` or `shuffled`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dealt(hand) => f.pad(&format!("dealt-{hand}")),
            Self::Wasted => f.pad("wasted"),
            Self::Shuffled => f.pad("shuffled"),
        }
    }
}

impl FromStr for Outcome {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let hand = text
            .strip_prefix("dealt-")
            .and_then(|hand| hand.parse().ok());
        named(
            text,
            &[Self::Dealt(hand.unwrap_or(0)), Self::Wasted, Self::Shuffled],
        )
    }
}

/// Reads the `line` format, as a deal displays.
impl FromStr for Deal {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let hand = |text: &str| {
            text.split_whitespace()
                .filter(|&code| code != "-")
                .map(str::parse)
                .collect()
        };
        let hands: Vec<Vec<Card>> = text.split('|').map(hand).collect::<Result<_, _>>()?;
        Ok(Self::from_hands(hands))
    }
}

/// A card is its code, and a deal is a list of hands, each a list of cards.
#[cfg(feature = "serde")]
mod with_serde {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use crate::{Card, Deal};

    impl Serialize for Card {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.serialize_str(self.code())
        }
    }

    impl<'de> Deserialize<'de> for Card {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            String::deserialize(deserializer)?
                .parse()
                .map_err(de::Error::custom)
        }
    }

    impl Serialize for Deal {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(self.hands())
        }
    }

    impl<'de> Deserialize<'de> for Deal {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Vec::<Vec<Card>>::deserialize(deserializer).map(Self::from_hands)
        }
    }
}
