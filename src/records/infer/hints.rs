//! What the user says of a file.

use crate::dealing::Pattern;
use crate::game::Game;
use crate::records::judge::OwnNumbering;

/// All that is left open is judged from the file.
#[derive(Debug, Clone, Default)]
pub struct ReadHints {
    pub game: Option<Game>,
    pub game_source: GameSource,
    pub cards: Option<usize>,
    pub pattern: Option<Pattern>,
    /// Where in each record the cards are. Several fields are parted by commas.
    pub field: Option<String>,
    pub numbering: Option<OwnNumbering>,
    pub decks: DeckChoice,
}

/// Which decks a file may turn out to have.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum DeckChoice {
    #[default]
    Any,
    /// For the library's users, who would take a named card for a French one.
    French,
}

/// Who says which game it is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum GameSource {
    #[default]
    User,
    /// Their names for the cards have shown it.
    Records,
}

impl ReadHints {
    /// The game, if it is the user's word.
    pub fn users_game(&self) -> Option<&Game> {
        self.game
            .as_ref()
            .filter(|_| self.game_source == GameSource::User)
    }
}
