//! Which hand each card goes to, in the order of dealing.

use itertools::Itertools;

use super::Pattern;
use crate::game::Game;

/// The hand that each card goes to, until a pool of this size runs out.
pub(crate) fn route(game: &Game, pattern: Pattern, pool_size: usize) -> Vec<u8> {
    let mut route = game.route().to_vec();
    if pattern == Pattern::Block {
        let is_player = |hand: u8| game.hands()[usize::from(hand)].is_player();
        route.sort_by_key(|&hand| if is_player(hand) { hand } else { u8::MAX });
    }
    route.truncate(pool_size);
    route
}

/// The places in a route at which this hand gets a card.
pub(crate) fn turns_of(route: &[u8], hand: usize) -> impl Iterator<Item = usize> {
    route.iter().positions(move |&to| usize::from(to) == hand)
}
