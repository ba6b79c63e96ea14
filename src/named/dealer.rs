//! Dealing a game of named cards.

use std::fmt;

use super::{NamedCard, NamedGame};
use crate::dealing::{Deal, DealNumber, Dealer, Options, Seed, Setup, SetupError};

/// As [`Setup`], for a [`NamedGame`], which has an example.
#[derive(Debug, Clone)]
pub struct NamedSetup {
    pub(super) game: NamedGame,
    pub(super) setup: Setup,
}

/// As [`Dealer`], for a [`NamedGame`], which has an example.
#[derive(Debug, Clone)]
pub struct NamedDealer {
    game: NamedGame,
    dealer: Dealer,
}

/// The hands of one deal of a [`NamedGame`]. It displays in the `line` format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NamedDeal<'dealer> {
    pub(super) game: &'dealer NamedGame,
    pub(super) deal: &'dealer Deal,
}

impl NamedSetup {
    /// Checks that the three fit together.
    ///
    /// # Errors
    /// As for [`Setup::new`], and if the options sort by suit or by rank.
    pub fn new(game: NamedGame, seed: Seed, options: Options) -> Result<Self, SetupError> {
        let setup = Setup::new(game.game.clone(), seed, options)?;
        Ok(Self { game, setup })
    }

    /// The same setup, with the cards of these names in a hand before the deal starts.
    ///
    /// # Errors
    /// As for [`Setup::give`], and if the game has no card of some name.
    pub fn give(&self, hand: usize, names: &[impl AsRef<str>]) -> Result<Self, SetupError> {
        let cards = self.game.cards_called(names)?;
        Ok(Self {
            game: self.game.clone(),
            setup: self.setup.give(hand, &cards)?,
        })
    }

    /// The game.
    pub fn game(&self) -> &NamedGame {
        &self.game
    }
}

impl NamedDealer {
    /// A dealer of this setup's deals.
    pub fn new(setup: &NamedSetup) -> Self {
        Self {
            game: setup.game.clone(),
            dealer: Dealer::new(&setup.setup),
        }
    }

    /// The hands of one deal.
    pub fn deal(&mut self, number: DealNumber) -> NamedDeal<'_> {
        NamedDeal {
            game: &self.game,
            deal: self.dealer.deal(number),
        }
    }

    /// The whole pool of one deal, in the order of dealing. Given cards are not in it.
    pub fn shuffle(&mut self, number: DealNumber) -> Vec<NamedCard<'_>> {
        self.game.cards(self.dealer.shuffle(number))
    }
}

impl<'dealer> NamedDeal<'dealer> {
    /// Each hand's cards, in the order that the game lists the hands.
    pub fn hands(self) -> impl ExactSizeIterator<Item = Vec<NamedCard<'dealer>>> {
        self.deal.hands().map(|cards| self.game.cards(cards))
    }

    /// One hand's cards, counting hands from 0.
    pub fn hand(self, hand: usize) -> Option<Vec<NamedCard<'dealer>>> {
        self.deal.hand(hand).map(|cards| self.game.cards(cards))
    }
}

impl fmt::Display for NamedDeal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.deal.line(self.game.game.faces()))
    }
}

impl fmt::Debug for NamedDeal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.hands()).finish()
    }
}
