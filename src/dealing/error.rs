use super::Generator;
use crate::cards::Card;
use crate::text::{Message, message};

/// A seed, a deal number or an option cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its case")]
#[error("{}", self.message())]
pub enum SetupError {
    EmptySeed,
    NoFreshSeed(String),
    SeedNotANumber {
        seed: String,
        generator: Generator,
    },
    DealNumber(String),
    Cards {
        cards: usize,
        game: String,
        deck: usize,
    },
    Landlord {
        player: usize,
        game: String,
        players: usize,
    },
    NoBottom {
        player: usize,
        game: String,
    },
    GivenTooOften {
        card: Card,
        times: usize,
        copies: usize,
    },
    HandOverfilled {
        hand: String,
        given: usize,
        size: usize,
    },
    NoSuchHand {
        hand: usize,
        hands: usize,
    },
}

impl SetupError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::EmptySeed => message!("the seed is empty: give any text, such as 7"),
            Self::NoFreshSeed(value) => message!(
                "the system gave no random bytes for a fresh seed ({value}): give a seed",
                value
            ),
            Self::SeedNotANumber { seed, generator } => message!(
                "the seed '{seed}' does not suit {generator}: give a number from 0 to {most}",
                seed,
                generator = generator.name(),
                most = u32::MAX
            ),
            Self::DealNumber(value) => message!(
                "'{value}' is not a deal number: deals are numbered 1 to {max}",
                max = u64::MAX,
                value
            ),
            Self::Cards { cards, game, deck } => message!(
                "cannot use {cards} cards: {game} allows 1 to {deck}",
                cards,
                game,
                deck
            ),
            Self::Landlord {
                player,
                game,
                players,
            } => message!(
                "player {player} cannot take the bottom: {game} has players 1 to {players}",
                player,
                game,
                players
            ),
            Self::NoBottom { player, game } => message!(
                "player {player} cannot take the bottom: {game} has no bottom cards to take",
                player,
                game
            ),
            Self::GivenTooOften {
                card,
                times,
                copies,
            } => message!(
                "{card} is given too often: the deck holds {copies}, and {times} would be needed",
                card,
                copies,
                times
            ),
            Self::HandOverfilled { hand, given, size } => message!(
                "{hand} is given {given} cards, but holds only {size}: give it fewer",
                hand,
                given,
                size
            ),
            Self::NoSuchHand { hand, hands } => message!(
                "there is no hand {hand}: the game has {hands}, counted from 0",
                hand,
                hands
            ),
        }
    }
}
