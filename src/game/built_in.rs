//! The games that come with the program.

use std::sync::LazyLock;

use itertools::Itertools;

use self::NameClash::{FileWins, GameWins};
#[cfg(feature = "cli")]
use super::Layout;
use super::{Game, GameError};
use crate::text::message;

/// What a game's name means where a file has that name too.
#[derive(Clone, Copy)]
enum NameClash {
    /// So a script does not depend on its folder.
    GameWins,
    /// So a user's own game is not replaced by one that they have never heard of.
    FileWins,
}

/// The first is the default. Deals that fit several games are read as the earliest. The games of
/// named cards come last.
const FILES: &[(NameClash, &str)] = &[
    (GameWins, include_str!("../../assets/games/standard.toml")),
    (GameWins, include_str!("../../assets/games/doudizhu.toml")),
    (GameWins, include_str!("../../assets/games/bridge.toml")),
    (GameWins, include_str!("../../assets/games/guandan.toml")),
    (GameWins, include_str!("../../assets/games/holdem.toml")),
    (GameWins, include_str!("../../assets/games/freecell.toml")),
    (FileWins, include_str!("../../assets/games/skat.toml")),
    (FileWins, include_str!("../../assets/games/shengji.toml")),
    (FileWins, include_str!("../../assets/games/paodekuai.toml")),
    (FileWins, include_str!("../../assets/games/klondike.toml")),
    (FileWins, include_str!("../../assets/games/mahjong.toml")),
    (FileWins, include_str!("../../assets/games/tarot.toml")),
];

static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let read = |(_, text): &(_, &str)| Game::read(text).expect("the tests load every game");
    FILES.iter().map(read).map(|(game, _)| game).collect()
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
    #[cfg(feature = "cli")]
    pub(crate) fn source(&self) -> Option<&'static str> {
        self.row().map(|(_, text)| text)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn wins_over_file(&self) -> bool {
        matches!(self.row(), Some((GameWins, _)))
    }

    #[cfg(feature = "cli")]
    fn row(&self) -> Option<(NameClash, &'static str)> {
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
