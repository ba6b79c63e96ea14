//! What the user says of a file.

use crate::dealing::Pattern;
use crate::game::Game;
use crate::records::judge::OwnNumbering;

/// All that is left open is judged from the file.
#[derive(Debug, Clone, Default)]
pub struct ReadHints {
    pub game: Option<Game>,
    pub cards: Option<usize>,
    pub pattern: Option<Pattern>,
    /// Where in each record the cards are. Several fields are parted by commas.
    pub field: Option<String>,
    pub numbering: Option<OwnNumbering>,
}
