//! The one rule for when a deal may be called wrong: a guess may not convict.

use crate::records::raw::Problem;

/// Why a file's deals are believed to be of their game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grounds {
    /// The user named the game, or the format leaves no doubt of it.
    Stated,
    /// Other deals of the file are sound deals of that game.
    OtherDeals,
    /// It is only the game that the deals come nearest to.
    Guess,
}

impl Grounds {
    /// Whether a deal with this problem is surely wrong, and not a sound deal of another kind.
    pub(super) fn convict(self, problem: &Problem, deals_all_cards: bool) -> bool {
        let is_of_sizes = matches!(
            problem,
            Problem::HandSize { .. } | Problem::HandCount { .. }
        );
        match self {
            Self::Stated => true,
            // Where cards stay undealt, players come and go, and a board may be left unfinished.
            Self::OtherDeals => deals_all_cards || !is_of_sizes,
            Self::Guess => false,
        }
    }
}
