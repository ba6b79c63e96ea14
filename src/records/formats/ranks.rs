//! Dou Dizhu hands as RLCard writes them: ranks only, ascending.

use std::sync::Arc;

use super::format::{BoardNames, Format, GameNeeded, Purpose, Writing};
use crate::cards::{Card, Face, Joker, Rank};
use crate::dealing::{Board, Deal};

pub const FORMAT: Format = Format {
    purpose: Purpose::JustCards,
    needs: GameNeeded::WithJokers,
    board_names: BoardNames::FromOne,
    ..Format::new("ranks", Writing::Record(|_| Ok(Arc::new(write))))
};

const ASCENDING: &[u8; 15] = b"3456789TJQKA2BR";

/// A card's place in [`ASCENDING`].
pub fn strength(card: Card) -> usize {
    match card.face() {
        Face::Suited(rank, _) => (rank as usize + 13 - Rank::Three as usize) % 13,
        Face::Joker(Joker::Black) => 13,
        Face::Joker(Joker::Red) => 14,
    }
}

fn write(_: &Board, deal: &Deal, out: &mut Vec<u8>) {
    for hand in deal.hands() {
        // A counting sort: first where each rank starts, then each card to its place.
        let mut next = [0; ASCENDING.len()];
        for &card in hand {
            next[strength(card)] += 1;
        }
        let mut end = out.len();
        for place in &mut next {
            end += std::mem::replace(place, end);
        }
        out.resize(end + usize::from(hand.is_empty()), b'-');
        for strength in hand.iter().map(|&card| strength(card)) {
            out[next[strength]] = ASCENDING[strength];
            next[strength] += 1;
        }
        out.push(b' ');
    }
    out.pop();
    out.push(b'\n');
}
