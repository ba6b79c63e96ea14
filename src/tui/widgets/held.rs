//! A card as it lies in a hand.

use super::card::{Tile, Tone};
use super::groups::Groups;
use crate::cards::Card;
use crate::game::Hand;

#[derive(Clone, Copy)]
pub struct Held {
    pub tile: Tile,
    pub tone: Tone,
    /// Neighbours with the same number lie together.
    pub group: usize,
}

impl Held {
    /// The card that a hand got at this turn, from 0, face up. A hand that lies in dealt order has
    /// no `groups`, and goes by its parts.
    pub fn new(card: Card, turn: usize, hand: &Hand, groups: Option<&Groups>) -> Self {
        Self {
            tile: Tile::Card(card),
            tone: Tone::Plain,
            group: groups.map_or(hand.part_at(turn), |groups| groups.number_of(card)),
        }
    }
}
