//! A game of named cards, and one of its cards.

use std::fmt;
use std::sync::Arc;

use crate::cards::{Card, Faces, NamedCards, NamedFace};
use crate::dealing::SetupError;
use crate::game::{Game, GameError, Hand};
use crate::text::message;

/// As [`Game`], for a deck that names its own cards. Cloning one is cheap.
///
/// ```
/// use card_table::{DealNumber, NamedDealer, NamedGame, NamedSetup, Options, Seed};
///
/// let setup = NamedSetup::new(NamedGame::built_in("mahjong")?, Seed::new("7")?, Options::default())?;
/// let mut dealer = NamedDealer::new(&setup.give(0, &["7z", "7z"])?);
///
/// let east = dealer.deal(DealNumber::FIRST).hand(0).ok_or("no such hand")?;
/// assert_eq!(east.len(), 14);
/// assert!(east.iter().filter(|tile| tile.has_tag("dragons")).count() >= 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct NamedGame {
    pub(super) game: Game,
    pub(super) named: Arc<NamedCards>,
}

/// A card of a [`NamedGame`]. It displays as its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NamedCard<'game>(&'game NamedFace);

impl NamedGame {
    /// Reads a game file whose deck lists its `cards`.
    ///
    /// # Errors
    /// On any mistake in the file, and if its cards are French ones, which are for [`Game`].
    pub fn from_toml(text: &str) -> Result<Self, GameError> {
        Self::of(Game::from_toml_of_any_deck(text)?)
    }

    /// The built-in game of this name: `mahjong` or `tarot`.
    ///
    /// # Errors
    /// If there is none, or if its cards are French ones.
    pub fn built_in(name: &str) -> Result<Self, GameError> {
        let offered = Game::all_built_in_of_named_cards();
        Self::of(Game::find_built_in(name, offered)?)
    }

    /// The built-in games of named cards.
    pub fn all_built_in() -> Vec<Self> {
        let games = Game::all_built_in_of_named_cards().iter().cloned();
        games.flat_map(Self::of).collect()
    }

    fn of(game: Game) -> Result<Self, GameError> {
        let Faces::Named(named) = game.faces().clone() else {
            let cause = message!(NeedsFrenchGame, game = game.name());
            return Err(GameError::new(cause));
        };
        Ok(Self { game, named })
    }

    /// As [`Game::with_players`].
    ///
    /// # Errors
    /// If the game cannot be dealt to so many.
    pub fn with_players(&self, players: usize) -> Result<Self, GameError> {
        Self::of(self.game.with_players(players)?)
    }

    /// The game's name.
    pub fn name(&self) -> &str {
        self.game.name()
    }

    /// The fresh deck, from index 0.
    pub fn deck(&self) -> Vec<NamedCard<'_>> {
        self.cards(self.game.deck())
    }

    /// The card of this name, in any letter case and with `_` for a space.
    pub fn card(&self, name: &str) -> Option<NamedCard<'_>> {
        let card = self.named.card(name)?;
        Some(NamedCard(self.named.face(card)))
    }

    /// The cards of a list as a player types it, such as `Bear Cub, Wolf` or `123m77z`.
    ///
    /// # Errors
    /// If the game has no card of some name.
    pub fn cards_in(&self, list: &str) -> Result<Vec<NamedCard<'_>>, SetupError> {
        let cards = self.named.cards_in(list);
        Ok(self.cards(&cards.map_err(|word| SetupError::no_such_card(&word, &self.game))?))
    }

    /// The hands, in the order that every deal lists them.
    pub fn hands(&self) -> &[Hand] {
        self.game.hands()
    }

    /// As [`Game::hand_named`].
    pub fn hand_named(&self, name: &str) -> Option<usize> {
        self.game.hand_named(name)
    }

    /// The engine's card for each name.
    pub(super) fn cards_called(&self, names: &[impl AsRef<str>]) -> Result<Vec<Card>, SetupError> {
        let unknown = |name| SetupError::no_such_card(name, &self.game);
        let card_of = |name| self.named.card(name).ok_or_else(|| unknown(name));
        names.iter().map(AsRef::as_ref).map(card_of).collect()
    }

    pub(super) fn cards(&self, cards: &[Card]) -> Vec<NamedCard<'_>> {
        let faces = cards.iter().map(|&card| self.named.face(card));
        faces.map(NamedCard).collect()
    }
}

impl fmt::Debug for NamedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NamedGame")
            .field("name", &self.name())
            .finish_non_exhaustive()
    }
}

impl<'game> NamedCard<'game> {
    /// Its name, as the game's file gives it.
    pub fn name(self) -> &'game str {
        &self.0.name
    }

    /// Its short name, if the file gives one.
    pub fn label(self) -> Option<&'game str> {
        self.0.label.as_deref()
    }

    /// Its tags, as the file gives them.
    pub fn tags(self) -> &'game [String] {
        &self.0.tags
    }

    /// Whether it has this tag, in any letter case and with `_` for a space.
    pub fn has_tag(self, tag: &str) -> bool {
        self.0.has_tag(tag)
    }
}

impl AsRef<str> for NamedCard<'_> {
    fn as_ref(&self) -> &str {
        self.name()
    }
}

impl fmt::Display for NamedCard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for NamedCard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.name(), f)
    }
}

/// As its name.
#[cfg(feature = "serde")]
impl serde::Serialize for NamedCard<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
