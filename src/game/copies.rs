//! Copies of the built-in games' files.
//!
//! People keep such copies, and seals hold them. A copy may lack the keys that change no deal, or
//! state them otherwise, and it is still that game.

use std::sync::Arc;

use super::definition::Rules;
use super::{Game, Layout, Taker};
use crate::cards::Rank;

/// What a file states of the keys that have a default.
pub(super) struct OptionalKeys {
    pub layout: Option<Layout>,
    pub has_bombs: Option<bool>,
    pub taker: Option<Taker>,
    pub runs: Option<Vec<Rank>>,
}

impl Game {
    /// The built-in game that this is, whatever its number of players.
    pub(crate) fn as_built_in(&self) -> Option<Self> {
        let built_in = Self::built_in_of_any_deck(self.name()).ok()?;
        let is_copy = built_in.dealing_rules() == self.original().dealing_rules();
        is_copy.then_some(built_in)
    }

    /// Migrates a file of `format = 1`. Copies were stored in it before these keys were there, so
    /// one is like its built-in game in whatever it does not state.
    pub(super) fn completed_from_built_in(self, stated: OptionalKeys) -> Self {
        let Some(built_in) = self.as_built_in() else {
            return self;
        };
        let mut rules = Rules::clone(&self.0);
        rules.layout = stated.layout.unwrap_or(built_in.layout());
        rules.has_bombs = stated.has_bombs.unwrap_or(built_in.has_bombs());
        rules.taker = stated.taker.unwrap_or(built_in.taker());
        rules.runs = stated.runs.unwrap_or_else(|| built_in.runs().to_vec());
        rules.figures.0 = rules.figures.0.or(built_in.0.figures.0.clone());
        rules.player_choice = rules.player_choice.or(built_in.0.player_choice);
        for (hand, usual) in rules.hands.iter_mut().zip(built_in.hands()) {
            if hand.parts.is_empty() {
                hand.parts.clone_from(&usual.parts);
            }
        }
        Self(Arc::new(rules))
    }

    /// The rules, with one fixed value for all that a copy may state otherwise.
    fn dealing_rules(&self) -> Rules {
        let mut rules = Rules::clone(&self.0);
        // The other layouts change how a deal is printed and read.
        if rules.layout == Layout::Oval {
            rules.layout = Layout::Seats;
        }
        rules.has_bombs = false;
        rules.taker = Taker::Landlord;
        rules.runs.clear();
        rules.player_choice = None;
        for hand in &mut rules.hands {
            hand.parts.clear();
        }
        rules
    }
}
