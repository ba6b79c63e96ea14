//! What the user says of a file.

use super::input::Region;
use super::judge::OwnNumbering;
use crate::dealing::Pattern;
use crate::game::Game;

/// All that is left open is judged from the file.
#[derive(Debug, Clone, Default)]
pub struct ReadHints {
    pub game: Option<Game>,
    pub cards: Option<usize>,
    pub pattern: Option<Pattern>,
    /// Where in each record the cards are. Several fields are parted by commas.
    pub field: Option<String>,
    pub numbering: Option<OwnNumbering>,
    pub region: Region,
}

impl ReadHints {
    pub(super) fn may_be_french(&self) -> bool {
        !self.game.iter().any(|game| game.faces().are_named())
    }
}
