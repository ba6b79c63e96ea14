//! Conditions on a game of named cards: their odds, and the deals that meet them.

use std::collections::BTreeMap;
use std::fmt;

use super::{NamedDeal, NamedGame, NamedSetup};
use crate::condition::{ArithmeticError, Condition, ConditionError, Search};
use crate::counting::{CountError, DirectDealer, Fraction};
use crate::dealing::DealNumber;

/// As [`Condition`], for a [`NamedGame`].
///
/// ```
/// use card_table::{NamedCondition, NamedGame, NamedSetup, Options, Seed};
///
/// let game = NamedGame::from_toml(
///     r#"
///     format = 2
///     name = "green deck"
///     hands = [{ name = "Hand", cards = 20 }]
///     deck.cards = [{ name = "Forest", copies = 16, tags = "land" }, { name = "Elk", copies = 44 }]
///     "#,
/// )?;
/// let no_land = NamedCondition::new("count(hand, land) == 0", &game)?;
/// let setup = NamedSetup::new(game, Seed::new("7")?, Options::default())?;
/// assert_eq!(no_land.odds(&setup)?.to_string(), "29822/70986027");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct NamedCondition(Condition);

/// As [`DirectDealer`], for a [`NamedGame`].
#[derive(Debug, Clone)]
pub struct NamedDirectDealer {
    game: NamedGame,
    dealer: DirectDealer,
}

impl NamedCondition {
    /// As [`Condition::new`].
    ///
    /// # Errors
    /// If the text has a mistake, or a word that needs suits.
    pub fn new(text: &str, game: &NamedGame) -> Result<Self, ConditionError> {
        Condition::new(text, &game.game).map(Self)
    }

    /// As [`Condition::holds`].
    ///
    /// # Errors
    /// If the condition has no value for this deal, or is of another game.
    pub fn holds(&self, deal: NamedDeal<'_>) -> Result<bool, ArithmeticError> {
        self.check_is_of(deal.game)?;
        self.0.holds(deal.deal)
    }

    /// As [`Condition::odds`].
    ///
    /// # Errors
    /// If it is too large to count or has no value for some deal, or if the setup is not fair.
    pub fn odds(&self, setup: &NamedSetup) -> Result<Fraction, CountError> {
        self.0.odds(&setup.setup)
    }

    /// As [`Condition::histogram`].
    ///
    /// # Errors
    /// As for [`NamedCondition::odds`].
    pub fn histogram(&self, setup: &NamedSetup) -> Result<BTreeMap<i64, Fraction>, CountError> {
        self.0.histogram(&setup.setup)
    }

    /// As [`Search::first`]: the first deal that meets it, among `tries` deals from `start` on.
    ///
    /// # Errors
    /// If the condition has no value for an earlier deal, or is of another game.
    pub fn first(
        &self,
        setup: &NamedSetup,
        start: DealNumber,
        tries: u64,
    ) -> Result<Option<DealNumber>, ArithmeticError> {
        self.check_is_of(&setup.game)?;
        Search::new(&setup.setup, &self.0).first(start, tries)
    }

    /// A named card is only a place in its deck's list, which would be another card in another game.
    fn check_is_of(&self, game: &NamedGame) -> Result<(), ArithmeticError> {
        if self.0.is_of(&game.game) {
            Ok(())
        } else {
            Err(ArithmeticError::OtherGame)
        }
    }
}

impl fmt::Debug for NamedCondition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NamedCondition").finish_non_exhaustive()
    }
}

impl NamedDirectDealer {
    /// As [`DirectDealer::new`].
    ///
    /// # Errors
    /// If the setup's method or generator is biased, or the condition is of another game.
    pub fn new(setup: &NamedSetup, condition: &NamedCondition) -> Result<Self, CountError> {
        Ok(Self {
            game: setup.game.clone(),
            dealer: DirectDealer::new(&setup.setup, &condition.0)?,
        })
    }

    /// The next deal, unless so many draws give none.
    ///
    /// # Errors
    /// If the condition has no value for a draw.
    pub fn next_deal(&mut self, draws: u64) -> Result<Option<NamedDeal<'_>>, ArithmeticError> {
        let game = &self.game;
        let next = self.dealer.next_deal(draws)?;
        Ok(next.map(|deal| NamedDeal { game, deal }))
    }
}
