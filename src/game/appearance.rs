//! The keys that change how a game is shown, and nothing that it deals.
//!
//! People keep copies of the built-in games' files, with these keys or without. Such a copy is
//! still that game: it takes `--players`, and a seal that holds it opens.

use std::sync::Arc;

use super::definition::Rules;
use super::{Game, Layout, Taker};

/// Those of the keys that a file states.
#[derive(Clone, Copy)]
pub(super) struct Appearance {
    pub layout: Option<Layout>,
    pub has_bombs: Option<bool>,
    pub taker: Option<Taker>,
}

impl Game {
    pub(super) fn differs_only_in_appearance(&self, other: &Self) -> bool {
        self.name() == other.name() && self.without_appearance() == other.without_appearance()
    }

    /// A copy of a built-in game is shown like it, in whatever its file does not state.
    pub(super) fn completed_from_built_in(self, stated: Appearance) -> Self {
        let Some(built_in) = self.usual() else {
            return self;
        };
        let mut rules = Rules::clone(&self.0);
        rules.layout = stated.layout.unwrap_or(built_in.layout());
        rules.has_bombs = stated.has_bombs.unwrap_or(built_in.has_bombs());
        rules.taker = stated.taker.unwrap_or(built_in.taker());
        for (hand, usual) in rules.hands.iter_mut().zip(built_in.hands()) {
            if hand.parts.is_empty() {
                hand.parts.clone_from(&usual.parts);
            }
        }
        Self(Arc::new(rules))
    }

    /// The same deals, with the other game's layout and words.
    pub(super) fn shown_as(&self, other: &Self) -> Self {
        Self(Arc::new(Rules {
            layout: other.layout(),
            has_bombs: other.has_bombs(),
            taker: other.taker(),
            ..Rules::clone(&self.0)
        }))
    }

    fn without_appearance(&self) -> Rules {
        let mut rules = Rules::clone(&self.0);
        // The other layouts change how a deal is printed and read.
        if rules.layout == Layout::Oval {
            rules.layout = Layout::Seats;
        }
        rules.has_bombs = false;
        rules.taker = Taker::Landlord;
        for hand in &mut rules.hands {
            hand.parts.clear();
        }
        rules
    }
}
