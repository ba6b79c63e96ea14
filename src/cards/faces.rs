//! What the cards of a game show.
#![expect(clippy::disallowed_methods, reason = "it knows which are French")]

use std::sync::Arc;

use super::{Card, FACES, Face, NamedCards, NamedFace, Rank, Suit};

/// It gives each [`Card`] of a game its meaning. Cloning one is cheap.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Faces {
    #[default]
    French,
    Named(Arc<NamedCards>),
}

/// What one card of any game shows.
#[derive(Clone, Copy)]
pub enum AnyFace<'a> {
    French(Face),
    Named(&'a NamedFace),
}

impl AnyFace<'_> {
    /// Jokers and named cards have none.
    pub fn rank(self) -> Option<Rank> {
        match self {
            Self::French(Face::Suited(rank, _)) => Some(rank),
            _ => None,
        }
    }

    /// Jokers and named cards have none.
    pub fn suit(self) -> Option<Suit> {
        match self {
            Self::French(Face::Suited(_, suit)) => Some(suit),
            _ => None,
        }
    }

    pub fn is_joker(self) -> bool {
        matches!(self, Self::French(Face::Joker(_)))
    }
}

impl Faces {
    /// There may be [`MAX_NAMES`](super::MAX_NAMES) at most.
    pub fn of_named(faces: Vec<NamedFace>) -> Self {
        Self::Named(Arc::new(NamedCards::new(faces)))
    }

    pub fn named(&self) -> Option<&NamedCards> {
        match self {
            Self::French => None,
            Self::Named(named) => Some(named),
        }
    }

    pub fn are_named(&self) -> bool {
        self.named().is_some()
    }

    /// How many different cards there are. Every card's id is below it.
    pub fn count(&self) -> usize {
        self.named().map_or(FACES, |named| named.faces().len())
    }

    pub fn all(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        (0..=u8::MAX).take(self.count()).map(Card::at)
    }

    pub fn face(&self, card: Card) -> AnyFace<'_> {
        match self {
            Self::French => AnyFace::French(card.face()),
            Self::Named(named) => AnyFace::Named(named.face(card)),
        }
    }

    /// One word for the card: `AS`, or `Bear_Cub`.
    pub fn code(&self, card: Card) -> &str {
        match self {
            Self::French => card.code(),
            Self::Named(named) => &named.face(card).code,
        }
    }

    /// `AS`, or `Bear Cub`.
    pub fn name(&self, card: Card) -> &str {
        match self {
            Self::French => card.code(),
            Self::Named(named) => &named.face(card).name,
        }
    }

    /// Appends the cards' codes, parted by spaces.
    pub fn write_codes(&self, cards: &[Card], out: &mut Vec<u8>) {
        let Self::Named(named) = self else {
            return Card::write_codes(cards, out);
        };
        for (place, &card) in cards.iter().enumerate() {
            if place > 0 {
                out.push(b' ');
            }
            out.extend_from_slice(named.face(card).code.as_bytes());
        }
    }

    /// The cards' codes, parted by spaces.
    pub fn codes(&self, cards: &[Card]) -> String {
        let codes: Vec<&str> = cards.iter().map(|&card| self.code(card)).collect();
        codes.join(" ")
    }
}
