//! Cards that are in a hand before the deal starts. docs/how-a-deal-is-made.md states the rule.

use super::{Deal, SetupError, turns_of};
use crate::cards::{Card, CardCounts};
use crate::game::Game;

/// A deal's start: what the hands hold, and what is left to deal.
#[derive(Clone)]
pub(super) struct Start {
    pub given: Deal,
    pub pool: Vec<Card>,
    /// The hand that each card from the pool goes to.
    pub route: Vec<u8>,
}

impl Start {
    /// `deck` and `route` are as they would be with nothing given.
    pub fn new(
        game: &Game,
        deck: &[Card],
        mut route: Vec<u8>,
        mut given: Vec<Vec<Card>>,
    ) -> Result<Self, SetupError> {
        given.resize(game.hands().len(), Vec::new());
        let mut pool = deck.to_vec();
        for &card in given.iter().flatten() {
            let Some(first_copy) = pool.iter().position(|&other| other == card) else {
                return Err(SetupError::GivenTooOften {
                    card,
                    times: CardCounts::of(given.iter().flatten()).get(card),
                    copies: CardCounts::of(deck).get(card),
                });
            };
            pool.remove(first_copy);
        }
        for (hand, cards) in given.iter_mut().enumerate() {
            let turns: Vec<usize> = turns_of(&route, hand).collect();
            let Some(lost) = turns.get(..cards.len()) else {
                return Err(SetupError::HandOverfilled {
                    hand: game.hands()[hand].name().to_owned(),
                    given: cards.len(),
                    size: turns.len(),
                });
            };
            for &turn in lost.iter().rev() {
                route.remove(turn);
            }
            cards.sort_by_key(|card| deck.iter().position(|other| other == card));
        }
        Ok(Self {
            given: Deal::from_hands(given),
            pool,
            route,
        })
    }
}
