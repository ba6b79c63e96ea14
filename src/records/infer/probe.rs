//! Quick tests of what one line of text is.

use super::find::Finder;
use crate::records::raw::{BRIDGE_CARDS, CardToken, by_suit};

/// A title could have fewer cards than this by chance.
pub const FEWEST_CARDS: usize = 12;

/// A spreadsheet writes an empty row as its delimiters, and Markdown rules a line under a header.
pub fn is_empty_row(text: &str) -> bool {
    let is_made_of = |marks: &str| text.chars().all(|c| marks.contains(c));
    is_made_of(" \t,;|\"\x0c") || (is_made_of(" |-:") && text.contains("--") && text.contains('|'))
}

/// Whether a line has more cards than a title could have by chance.
pub fn holds_cards(text: &str) -> bool {
    tokens_in(text).len() >= FEWEST_CARDS || by_suit::find_pbn(text).is_some()
}

/// Whether free text in a PBN file is a deal in another format. Inside a game, the play and
/// the score tables have cards and numbers of their own.
pub fn holds_deal(text: &str, is_between_games: bool) -> bool {
    if text.len() < BRIDGE_CARDS {
        return false;
    }
    let tokens = tokens_in(text);
    let named = tokens.iter().filter(|token| token.is_card()).count();
    let is_bridge_row = by_suit::read_row(text).is_some() || text.contains("md|");
    is_bridge_row || 2 * named > BRIDGE_CARDS || (is_between_games && tokens.len() >= BRIDGE_CARDS)
}

fn tokens_in(text: &str) -> Vec<CardToken> {
    let groups = Finder::groups_in(text, None).into_iter();
    groups.flat_map(|group| group.tokens).collect()
}
