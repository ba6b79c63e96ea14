//! Copies of the built-in games' files.
//!
//! People keep such copies, and seals hold them. A copy may lack the keys that change no deal, or
//! state them otherwise, and it is still that game.

use super::definition::Rules;
use super::{Game, Hand, Layout, Taker};

impl Game {
    /// The built-in game that this is, whatever its number of players.
    pub(crate) fn as_built_in(&self) -> Option<Self> {
        let mut games = Self::all_built_in_of_any_deck().iter();
        let rules = &self.original().0;
        games.find(|game| rules.is_copy_of(game)).cloned()
    }

    /// Its rules, with the parts that a copy's hands state.
    pub(super) fn rules_with_parts_of(&self, hands: &[Hand]) -> Rules {
        let mut rules = Rules::clone(&self.0);
        for (hand, stated) in rules.hands.iter_mut().zip(hands) {
            if stated.has_parts() {
                hand.parts.clone_from(&stated.parts);
            }
        }
        rules
    }
}

impl Rules {
    pub(super) fn is_copy_of(&self, game: &Game) -> bool {
        self.name == game.name() && self.for_dealing() == game.0.for_dealing()
    }

    /// The rules, with one fixed value for all that a copy may state otherwise.
    fn for_dealing(&self) -> Self {
        let mut rules = self.clone();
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
