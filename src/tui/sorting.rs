//! What the key for sorting does in each game.

use crate::dealing::{Sort, card_order};
use crate::game::{Game, Layout};

/// The sort that the key goes to from dealt order, if the game has one. `asked` is the user's own.
pub fn sort_of(game: &Game, asked: Sort) -> Option<Sort> {
    // Columns in another order are another puzzle.
    let fallback = Some(Sort::Suit).filter(|_| game.layout() != Layout::Columns);
    let mut sorts = [asked, Sort::Game].into_iter().chain(fallback);
    sorts.find(|&sort| matches!(card_order(game, sort), Ok(Some(_))))
}
