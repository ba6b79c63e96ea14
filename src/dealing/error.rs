//! Why a game, a seed and options do not go together.

use super::{Generator, Sort};
use crate::cards::Card;
use crate::game::Game;
use crate::text::{Explain, Message, first_few, message};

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
    SortNeedsSuits {
        sort: Sort,
        game: String,
    },
    NoSuchNamedCard {
        name: String,
        game: String,
        /// Some of those that the game has.
        names: String,
    },
    NamedCardGivenTooOften {
        name: String,
        times: usize,
        copies: usize,
    },
}

impl SetupError {
    /// For a game of named cards.
    pub(crate) fn no_such_card(name: &str, game: &Game) -> Self {
        let faces = game.faces();
        Self::NoSuchNamedCard {
            name: name.to_owned(),
            game: game.name().to_owned(),
            names: first_few(faces.all().map(|card| faces.name(card))),
        }
    }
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
            Self::SortNeedsSuits { sort, game } => message!(SortNeedsSuits, sort, game),
            Self::NoSuchNamedCard { name, game, names } => message!(NoSuchCard, game, name, names),
            Self::NamedCardGivenTooOften {
                name,
                times,
                copies,
            } => message!(GivenTooOften, card = name, copies, times),
        }
    }
}
