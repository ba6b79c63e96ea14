//! A record's cards, once it is known which card each word stands for.

use super::problem::Problem;
use super::words::CardToken;
use crate::cards::{Card, Faces};
use crate::dealing::Deal;
use crate::game::DeckIndex;

/// How the cards were written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Notation {
    /// There are no cards to go by.
    #[default]
    Nothing,
    /// Hands whose order says nothing of the order of dealing, such as bridge hands by suit.
    Unordered,
    /// Hands, card by card.
    Hands,
    /// A whole deck, in the order of dealing.
    Deck,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ReadCards {
    pub notation: Notation,
    /// A whole deck is its only hand.
    pub deal: Deal,
    /// Each card's index in the fresh deck, if the file's numbers tell even twins apart.
    pub indices: Vec<DeckIndex>,
    /// The hand of each `x`, and of each word that is no card. They take a card's place there.
    pub blanks: Vec<usize>,
    pub unknown_hands: Vec<usize>,
    pub problems: Vec<Problem>,
}

impl ReadCards {
    /// Adds a token to the hand that is being read. `card` is the one that it stands for, if any.
    pub fn add(&mut self, token: &CardToken, card: Option<Card>) {
        if let Some(card) = card {
            self.deal.push(card);
            return;
        }
        let hand = self.deal.hands().len();
        match token {
            CardToken::UnknownHand => return self.unknown_hands.push(hand),
            CardToken::HiddenCard => {}
            CardToken::Number(_) => self.problems.push(Problem::Foreign(token.clone())),
            // A named card never comes here, since it always stands for itself.
            _ => self
                .problems
                .push(Problem::Unknown(token.word(&Faces::French))),
        }
        self.blanks.push(hand);
    }

    /// How many cards it has, known or not.
    pub fn listed(&self) -> usize {
        self.deal.cards().len() + self.blanks.len()
    }

    /// How many of a hand's cards are not known.
    pub fn blanks_in(&self, hand: usize) -> usize {
        self.blanks.iter().filter(|&&own| own == hand).count()
    }
}
