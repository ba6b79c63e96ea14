//! Auditing shuffles of named cards.

use super::NamedGame;
use crate::audit::{Alpha, Audit, ImpossibleDeal, Report};
use crate::cards::Card;
use crate::dealing::Deal;

/// As [`Audit`], for a [`NamedGame`]. It takes cards by their names.
#[derive(Debug, Clone)]
pub struct NamedAudit {
    game: NamedGame,
    audit: Audit,
}

impl NamedAudit {
    /// An audit of deals of this game.
    pub fn new(game: &NamedGame) -> Self {
        Self {
            game: game.clone(),
            audit: Audit::new(&game.game),
        }
    }

    /// As [`Audit::add_deck`].
    ///
    /// # Errors
    /// If it is not the game's deck. Nothing is added then.
    pub fn add_deck(&mut self, deck: &[impl AsRef<str>]) -> Result<(), ImpossibleDeal> {
        self.audit.add_deck(&self.cards(deck)?)
    }

    /// As [`Audit::add_deal`].
    ///
    /// # Errors
    /// If it is no possible deal of the game. Nothing is added then.
    pub fn add_deal<Name: AsRef<str>>(
        &mut self,
        hands: &[impl AsRef<[Name]>],
    ) -> Result<(), ImpossibleDeal> {
        let hands = hands.iter().map(|hand| self.cards(hand.as_ref()));
        let hands: Vec<Vec<Card>> = hands.collect::<Result<_, _>>()?;
        self.audit.add_deal(&Deal::from_hands(hands))
    }

    /// Runs the tests on the deals so far. More can be added afterwards.
    pub fn report(&mut self, alpha: Alpha) -> Report {
        self.audit.report(alpha)
    }

    fn cards(&self, names: &[impl AsRef<str>]) -> Result<Vec<Card>, ImpossibleDeal> {
        self.game.cards_called(names).map_err(|_| ImpossibleDeal)
    }
}
