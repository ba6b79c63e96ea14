//! The parts of one list of a record, once its words have been read.

use super::tree::TextNode;
use crate::records::raw::{CardToken, excerpt};

/// What one node of a list, or a few together, stand for.
#[derive(Clone)]
pub enum Element<'a> {
    Token(CardToken, &'a str),
    /// A whole hand in one word.
    Hand(Vec<CardToken>),
    Text(&'a str),
    Key(&'a str),
    Bar,
    List(&'a [TextNode]),
}

impl<'a> Element<'a> {
    pub fn is_token(&self) -> bool {
        matches!(self, Self::Token(..))
    }

    pub fn text(&self) -> Option<&'a str> {
        match self {
            Self::Text(word) => Some(word),
            _ => None,
        }
    }

    /// As it counts inside a run of cards.
    pub fn token(&self) -> CardToken {
        match self {
            Self::Token(token, _) => token.clone(),
            other => CardToken::Unknown(excerpt(other.text().unwrap_or_default())),
        }
    }
}
