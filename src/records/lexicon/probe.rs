//! Quick tests of whether one line holds cards.

use super::Lexicon;
use crate::records::raw::{BRIDGE_CARDS, by_suit};
use crate::records::tokenizer::Contents;

/// A title or a date may hold fewer cards than this by chance.
pub const CARDS_BY_CHANCE: usize = 12;

fn count(text: &str, lexicon: &Lexicon) -> usize {
    let Contents { fields, .. } = Contents::of(text, &[]).unwrap_or_default();
    let pieces = fields.iter().flat_map(|field| lexicon.pieces(field).all);
    pieces.filter(|piece| piece.is_card()).count()
}

/// Whether it has more French cards or numbers than a title would.
pub fn holds_cards(text: &str) -> bool {
    let most = count(text, &Lexicon::default()).max(count(text, &Lexicon::Numbers));
    most >= CARDS_BY_CHANCE || by_suit::find_pbn(text).is_some()
}

/// Whether free text in a PBN file is a deal in another format. Inside a game, the play and the
/// score tables have cards and numbers of their own.
pub fn holds_deal(text: &str, is_between_games: bool) -> bool {
    if text.len() < BRIDGE_CARDS {
        return false;
    }
    let is_bridge_row = by_suit::read_row(text).is_some() || text.contains("md|");
    let has_numbers = is_between_games && count(text, &Lexicon::Numbers) >= BRIDGE_CARDS;
    is_bridge_row || has_numbers || 2 * count(text, &Lexicon::default()) > BRIDGE_CARDS
}
