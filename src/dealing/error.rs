//! Why a game, a seed and options do not go together.

use super::Generator;
use crate::cards::Card;
use crate::text::{Explain, Message, message};

/// A seed, a deal number or an option cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its case")]
#[error("{}", self.message().in_english())]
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

impl Explain for SetupError {
    fn message(&self) -> Message {
        match self {
            Self::EmptySeed => message!(EmptySeed),
            Self::NoFreshSeed(value) => message!(NoFreshSeed, value),
            Self::SeedNotANumber { seed, generator } => {
                message!(SeedNotANumber, seed, generator, most = u32::MAX)
            }
            Self::DealNumber(value) => message!(NotADealNumber, max = u64::MAX, value),
            Self::Cards { cards, game, deck } => message!(CardsOutOfRange, cards, game, deck),
            Self::Landlord {
                player,
                game,
                players,
            } => message!(NoSuchPlayer, player, game, players),
            Self::NoBottom { player, game } => message!(NoBottom, player, game),
            Self::GivenTooOften {
                card,
                times,
                copies,
            } => message!(GivenTooOften, card, copies, times),
            Self::HandOverfilled { hand, given, size } => {
                message!(HandOverfilled, hand, given, size)
            }
            Self::NoSuchHand { hand, hands } => message!(NoSuchHand, hand, hands),
        }
    }
}
