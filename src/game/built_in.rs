use std::sync::LazyLock;

use super::{Game, GameError};
use crate::text::message;

/// The first is the default.
const SOURCES: [&str; 10] = [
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
];

static GAMES: LazyLock<[Game; 10]> = LazyLock::new(|| {
    SOURCES.map(|source| {
        let (game, _) = Game::read(source).expect("the tests load every built-in game");
        game
    })
});

/// The first so many were there from the start. Files that were read before must not be taken for
/// a later one.
const OF_FIRST_RELEASE: usize = 6;

impl Game {
    pub(crate) fn is_of_first_release(&self) -> bool {
        let mut first = GAMES[..OF_FIRST_RELEASE].iter();
        first.any(|game| game.differs_only_in_appearance(self))
    }

    /// The built-in games.
    pub fn all_built_in() -> &'static [Self] {
        &*GAMES
    }

    /// The built-in game of this name, in any letter case.
    ///
    /// # Errors
    /// If there is none. The message lists those there are.
    pub fn built_in(name: &str) -> Result<Self, GameError> {
        let found = GAMES
            .iter()
            .find(|game| game.name().eq_ignore_ascii_case(name));
        found.cloned().ok_or_else(|| {
            let names: Vec<&str> = GAMES.iter().map(Self::name).collect();
            GameError::new(message!(UnknownGame, name, names = names.join(", ")))
        })
    }

    /// A built-in game's file.
    pub(crate) fn source(&self) -> Option<&'static str> {
        GAMES
            .iter()
            .position(|game| Some(game) == self.usual().as_ref())
            .map(|index| SOURCES[index])
    }
}

impl Default for Game {
    fn default() -> Self {
        GAMES[0].clone()
    }
}
