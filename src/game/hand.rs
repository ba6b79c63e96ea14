//! A game's hands, and the plainest order of dealing to them.

use strum::{Display, VariantArray};

/// A deck's largest size. It holds an eight-deck shoe, and keeps an audit's tables of pairs small.
pub(crate) const MAX_CARDS: usize = 512;
pub(crate) const MAX_HANDS: usize = 16;

/// A card's place in a fresh deck, which tells twins apart.
pub(crate) type DeckIndex = u16;

/// One of a game's hands: a player's, or a pile on the table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    pub(super) name: String,
    pub(super) size: usize,
    pub(crate) role: Role,
    pub(crate) face_up: FaceUp,
    /// In the order dealt. Most hands have none.
    pub(crate) parts: Vec<Part>,
}

/// Some cards of a hand that have a name of their own, such as hold'em's flop.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Part {
    pub name: String,
    pub size: usize,
}

/// Which of a hand's cards the table shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum FaceUp {
    /// All of them, once its role allows.
    All,
    Last,
    None,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Role {
    Player,
    /// Face down until the deal ends; then a landlord may take it.
    Bottom,
    /// Face down until the deal ends.
    Hidden,
    Open,
}

impl Hand {
    pub(super) fn of_player(name: String, size: usize) -> Self {
        Self {
            name,
            size,
            role: Role::Player,
            face_up: FaceUp::All,
            parts: Vec::new(),
        }
    }

    /// The hand's name, as the game's file gives it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many cards the hand is dealt.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether this is a player's hand, and not a pile such as the bottom or the board.
    pub fn is_player(&self) -> bool {
        self.role == Role::Player
    }

    /// Parts are named for when they were dealt, so a hand that has them is never sorted on the table.
    pub(crate) fn has_parts(&self) -> bool {
        !self.parts.is_empty()
    }

    /// Which of its parts holds the card that it gets at this turn, from 0. Cards that it takes from
    /// the bottom count as one part more.
    pub(crate) fn part_at(&self, turn: usize) -> usize {
        let mut end = 0;
        let is_past = |part: &&Part| {
            end += part.size;
            end <= turn
        };
        self.parts.iter().take_while(is_past).count()
    }
}

/// A card to each player in turn, passing over full hands; then the other hands, one by one.
pub(super) fn plain_route(hands: &[Hand]) -> Vec<u8> {
    let mut turns = Vec::new();
    for (index, hand) in (0..).zip(hands) {
        let round = |card| if hand.is_player() { card } else { MAX_CARDS };
        turns.extend((0..hand.size).map(|card| (round(card), index)));
    }
    turns.sort_unstable();
    turns.into_iter().map(|(_, hand)| hand).collect()
}
