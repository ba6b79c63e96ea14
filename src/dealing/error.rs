use super::Generator;
use crate::cards::Card;

/// A seed, a deal number or an option cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum SetupError {
    #[error("the seed is empty: give any text, such as 7")]
    EmptySeed,
    #[error("the system gave no random bytes for a fresh seed ({0}): give a seed")]
    NoFreshSeed(String),
    #[error("the seed '{seed}' does not suit {}: give a number from 0 to {}", generator.name(), u32::MAX)]
    SeedNotANumber { seed: String, generator: Generator },
    #[error("'{0}' is not a deal number: deals are numbered 1 to {max}", max = u64::MAX)]
    DealNumber(String),
    #[error("cannot use {cards} cards: {game} allows 1 to {deck}")]
    Cards {
        cards: usize,
        game: String,
        deck: usize,
    },
    #[error("player {player} cannot be landlord: {game} has players 1 to {players}")]
    Landlord {
        player: usize,
        game: String,
        players: usize,
    },
    #[error("player {player} cannot be landlord: {game} has no bottom cards to take")]
    NoBottom { player: usize, game: String },
    #[error("{card} is given too often: the deck holds {copies}, and {times} would be needed")]
    GivenTooOften {
        card: Card,
        times: usize,
        copies: usize,
    },
    #[error("{hand} is given {given} cards, but holds only {size}: give it fewer")]
    HandOverfilled {
        hand: String,
        given: usize,
        size: usize,
    },
    #[error("there is no hand {hand}: the game has {hands}, counted from 0")]
    NoSuchHand { hand: usize, hands: usize },
}
