//! The games that come with the program.

use std::sync::LazyLock;

use itertools::Itertools;

use self::Prevalence::{Common, Rare};
#[cfg(feature = "cli")]
use super::Layout;
use super::{Game, GameError};
use crate::text::message;

/// How readily a game is taken to be meant.
#[derive(Clone, Copy, PartialEq)]
enum Prevalence {
    /// Deals that only come near it are its faulty deals, and its name wins over a file's.
    Common,
    /// Deals must fit it exactly, and a file of its name wins. So a new game of this kind changes
    /// nothing that users have.
    Rare,
}

/// The first is the default.
const FILES: &[(Prevalence, &str)] = &[
    (Common, include_str!("../../assets/games/standard.toml")),
    (Common, include_str!("../../assets/games/doudizhu.toml")),
    (Common, include_str!("../../assets/games/bridge.toml")),
    (Common, include_str!("../../assets/games/guandan.toml")),
    (Common, include_str!("../../assets/games/holdem.toml")),
    (Common, include_str!("../../assets/games/freecell.toml")),
    (Rare, include_str!("../../assets/games/skat.toml")),
    (Rare, include_str!("../../assets/games/shengji.toml")),
    (Rare, include_str!("../../assets/games/paodekuai.toml")),
    (Rare, include_str!("../../assets/games/klondike.toml")),
];

static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let read = |(_, text): &(_, &str)| Game::read(text).expect("the tests load every game");
    FILES.iter().map(read).map(|(game, _)| game).collect()
});

impl Game {
    /// The built-in games.
    pub fn all_built_in() -> &'static [Self] {
        &GAMES
    }

    /// The built-in game of this name, in any letter case.
    ///
    /// # Errors
    /// If there is none. The message lists those there are.
    pub fn built_in(name: &str) -> Result<Self, GameError> {
        let is_named = |game: &&Self| game.name().eq_ignore_ascii_case(name);
        GAMES.iter().find(is_named).cloned().ok_or_else(|| {
            let names = GAMES.iter().map(Self::name).join(", ");
            GameError::new(message!(UnknownGame, name, names))
        })
    }

    /// What a script of the `dealer` program deals: the game that is played at the compass.
    #[cfg(feature = "cli")]
    pub(crate) fn of_scripts() -> Self {
        let at_compass = GAMES.iter().find(|game| game.layout() == Layout::Compass);
        at_compass.cloned().unwrap_or_default()
    }

    /// A built-in game's file.
    #[cfg(feature = "cli")]
    pub(crate) fn source(&self) -> Option<&'static str> {
        self.row().map(|(_, text)| text)
    }

    /// Whether it is a built-in game of [`Prevalence::Common`], for its usual number of players.
    #[cfg(feature = "records")]
    pub(crate) fn is_common(&self) -> bool {
        self.chosen_players().is_none() && matches!(self.row(), Some((Common, _)))
    }

    #[cfg(feature = "records")]
    fn row(&self) -> Option<(Prevalence, &'static str)> {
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
