//! What is printed on a card of any deck. Words, pictures and the table all go by this.

use crate::cards::{
    AnyFace, Card, Design, Face, Faces, Joker, MahjongTile, NamedFace, Suit, TarotCard,
};

const EXCUSE_INDEX: &str = "EX";

#[derive(Clone, Copy)]
pub enum Printing<'a> {
    Indexed(Indexed),
    Tile(MahjongTile),
    Name(&'a NamedFace),
}

/// A card with an index in its corner, and pips or a portrait.
#[derive(Clone, Copy)]
pub enum Indexed {
    /// Its rank as it is written, which is also the name of its portrait or its pips in the art.
    Suited(&'static str, Suit),
    Joker(Joker),
    Trump(u8),
    Excuse,
}

impl<'a> Printing<'a> {
    pub fn of(faces: &'a Faces, card: Card) -> Self {
        match faces.face(card) {
            AnyFace::French(face) => Self::Indexed(Indexed::french(face)),
            AnyFace::Named(face) => match face.design {
                Design::Plain => Self::Name(face),
                Design::Tile(tile) => Self::Tile(tile),
                Design::Tarot(card) => Self::Indexed(Indexed::tarot(card)),
            },
        }
    }
}

impl Indexed {
    pub fn french(face: Face) -> Self {
        match face {
            Face::Suited(rank, suit) => Self::Suited(rank.label(), suit),
            Face::Joker(joker) => Self::Joker(joker),
        }
    }

    fn tarot(card: TarotCard) -> Self {
        match (card, card.index()) {
            (_, Some((rank, suit))) => Self::Suited(rank, suit),
            (TarotCard::Trump(number), _) => Self::Trump(number),
            _ => Self::Excuse,
        }
    }

    /// What stands before its suit or its star. A joker has nothing there.
    pub fn rank(self) -> String {
        match self {
            Self::Suited(rank, _) => rank.to_owned(),
            Self::Joker(_) => String::new(),
            Self::Trump(number) => number.to_string(),
            Self::Excuse => EXCUSE_INDEX.to_owned(),
        }
    }

    /// The suit whose ink it is printed in. Trumps have their own.
    pub fn ink_suit(self) -> Option<Suit> {
        match self {
            Self::Suited(_, suit) => Some(suit),
            Self::Joker(Joker::Red) => Some(Suit::Hearts),
            Self::Joker(Joker::Black) => Some(Suit::Spades),
            Self::Trump(_) | Self::Excuse => None,
        }
    }
}
