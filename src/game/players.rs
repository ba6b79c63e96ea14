//! The built-in games that take another number of players.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::definition::Rules;
use super::hand::plain_route;
use super::{Game, GameError, Hand, MAX_HANDS};
use crate::text::message;

/// How many cards a player gets when their number changes.
#[derive(Clone, Copy)]
enum Share {
    AsBefore,
    /// The earlier players get the odd cards.
    WholeDeck,
}

const CHOICES: [(&str, RangeInclusive<usize>, Share); 2] = [
    ("standard", 2..=MAX_HANDS, Share::WholeDeck),
    ("holdem", 2..=10, Share::AsBefore),
];

impl Game {
    /// The same game for another number of players: 2 to 10 at `holdem`, and 2 to 16 at `standard`.
    ///
    /// # Errors
    /// If the game cannot be dealt to so many.
    pub fn with_players(&self, players: usize) -> Result<Self, GameError> {
        let game = self.name();
        let Some((usual, allowed, share)) = self.choice_of_players() else {
            let own = self.players().count();
            let refusal = message!(FixedPlayers, game, own, players);
            return if players == own {
                Ok(self.clone())
            } else {
                Err(GameError::new(refusal))
            };
        };
        if !allowed.contains(&players) {
            let refusal = message!(
                PlayersOutOfRange,
                game,
                low = allowed.start(),
                high = allowed.end(),
                players
            );
            return Err(GameError::new(refusal));
        }
        let usual_players = usual.players().count();
        if players == usual_players {
            return Ok(usual);
        }
        let first = &usual.hands()[0];
        let player = |place: usize| Hand {
            name: format!("Player {}", place + 1),
            size: match share {
                Share::AsBefore => first.size,
                Share::WholeDeck => (usual.deck().len() - place).div_ceil(players),
            },
            ..first.clone()
        };
        let mut hands: Vec<Hand> = (0..players).map(player).collect();
        let mut route = plain_route(&hands);
        hands.extend_from_slice(&usual.hands()[usual_players..]);
        let to_piles = usual
            .route()
            .iter()
            .filter_map(|&hand| usize::from(hand).checked_sub(usual_players));
        route.extend(to_piles.map(|pile| (players + pile) as u8));
        Ok(Self(Arc::new(Rules {
            hands,
            route,
            chosen_players: Some(players),
            ..Rules::clone(&usual.0)
        })))
    }

    /// The number of players, where it is not the game's usual one.
    pub(crate) fn chosen_players(&self) -> Option<usize> {
        self.0.chosen_players
    }

    pub(crate) fn allowed_players(&self) -> Option<RangeInclusive<usize>> {
        self.choice_of_players().map(|(_, allowed, _)| allowed)
    }

    /// This game for each number of players that it allows.
    pub(crate) fn for_any_players(&self) -> impl Iterator<Item = Self> {
        self.allowed_players()
            .into_iter()
            .flatten()
            .filter_map(|players| self.with_players(players).ok())
    }

    /// The built-in game that this is, whatever its number of players.
    pub(crate) fn usual(&self) -> Option<Self> {
        Self::built_in(self.name()).ok().filter(|usual| {
            self.chosen_players().is_some() || usual.differs_only_in_appearance(self)
        })
    }

    fn choice_of_players(&self) -> Option<(Self, RangeInclusive<usize>, Share)> {
        let (_, allowed, share) = CHOICES
            .into_iter()
            .find(|(name, ..)| *name == self.name())?;
        Some((self.usual()?.shown_as(self), allowed, share))
    }
}
