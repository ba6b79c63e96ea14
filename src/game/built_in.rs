//! The games that come with the program.

use std::sync::LazyLock;

use itertools::Itertools;

use super::{Game, GameError, Layout};
use crate::text::message;

/// The first is the default. Deals that fit several games are read as the earliest. The games of
/// named cards come last.
const FILES: &[&str] = &[
    include_str!("../../assets/games/standard.toml"),
    include_str!("../../assets/games/doudizhu.toml"),
    include_str!("../../assets/games/bridge.toml"),
    include_str!("../../assets/games/guandan.toml"),
    include_str!("../../assets/games/holdem.toml"),
    include_str!("../../assets/games/freecell.toml"),
    include_str!("../../assets/games/skat.toml"),
    include_str!("../../assets/games/shengji.toml"),
    include_str!("../../assets/games/paodekuai.toml"),
    include_str!("../../assets/games/klondike.toml"),
    include_str!("../../assets/games/mahjong.toml"),
    include_str!("../../assets/games/tarot.toml"),
];

static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let read = |text: &&str| Game::read(text, &[]).expect("the tests load every game");
    FILES.iter().map(read).collect()
});

impl Game {
    /// The built-in games of French cards. [`NamedGame`](crate::NamedGame) has the others.
    pub fn all_built_in() -> &'static [Self] {
        &GAMES[..GAMES.partition_point(|game| !game.faces().are_named())]
    }

    pub(crate) fn all_built_in_of_named_cards() -> &'static [Self] {
        &GAMES[Self::all_built_in().len()..]
    }

    pub(crate) fn all_built_in_of_any_deck() -> &'static [Self] {
        &GAMES
    }

    /// The built-in game of this name, in any letter case.
    ///
    /// # Errors
    /// If there is none, and then the message lists those there are. Or if its cards are named
    /// ones, which are for [`NamedGame`](crate::NamedGame).
    pub fn built_in(name: &str) -> Result<Self, GameError> {
        Self::find_built_in(name, Self::all_built_in())?.if_french()
    }

    pub(crate) fn built_in_of_any_deck(name: &str) -> Result<Self, GameError> {
        Self::find_built_in(name, &GAMES)
    }

    /// Looks among all games, but an error offers only those that the caller can use.
    pub(crate) fn find_built_in(name: &str, offered: &[Self]) -> Result<Self, GameError> {
        let has_name = |game: &&Self| game.name().eq_ignore_ascii_case(name);
        GAMES.iter().find(has_name).cloned().ok_or_else(|| {
            let names = offered.iter().map(Self::name).join(", ");
            GameError::new(message!(UnknownGame, name, names))
        })
    }

    /// What a script of the `dealer` program deals: the game that is played at the compass.
    pub(crate) fn of_scripts() -> Self {
        let at_compass = GAMES.iter().find(|game| game.layout() == Layout::Compass);
        at_compass.cloned().unwrap_or_default()
    }

    /// A built-in game's file.
    pub(crate) fn source(&self) -> Option<&'static str> {
        let built_in = self.as_built_in()?;
        let place = GAMES.iter().position(|game| *game == built_in)?;
        Some(FILES[place])
    }
}

impl Default for Game {
    fn default() -> Self {
        GAMES[0].clone()
    }
}
