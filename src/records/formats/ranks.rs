//! Dou Dizhu hands as RLCard writes them: ranks only, ascending.
#![expect(clippy::disallowed_methods, reason = "French cards only")]

use std::sync::Arc;

use itertools::Itertools;

use super::format::{Format, GameNeeded, Purpose, Writing};
use crate::cards::{Card, Face, Joker, Rank};
use crate::dealing::{Board, Deal};
use crate::game::MAX_HANDS;
use crate::records::raw::{Field, RawRecord};

pub const FORMAT: Format = Format {
    purpose: Purpose::JustCards,
    needs: GameNeeded::WithJokers,
    ..Format::new("ranks", Writing::Record(|_| Ok(Arc::new(write))))
};

const USUAL_HANDS: usize = 4;
const ASCENDING: &[u8; 15] = b"3456789TJQKA2BR";

/// A card's place in [`ASCENDING`].
pub fn strength(card: Card) -> usize {
    match card.face() {
        Face::Suited(rank, _) => (rank as usize + 13 - Rank::Three as usize) % 13,
        Face::Joker(Joker::Black) => 13,
        Face::Joker(Joker::Red) => 14,
    }
}

/// Takes only what we would write, and no row of numbers.
pub fn read(line: &str) -> Option<Box<RawRecord>> {
    let is_of_ranks = |byte: u8| ASCENDING.contains(&byte) || b" -".contains(&byte);
    if !line.bytes().all(is_of_ranks) || !line.contains(char::is_alphabetic) {
        return None;
    }
    let is_hand = |word: &&str| {
        let places = word.bytes().map(|byte| memchr::memchr(byte, ASCENDING));
        *word == "-" || (!word.is_empty() && !word.contains('-') && places.is_sorted())
    };
    let hands: Vec<&str> = line.split(' ').collect();
    // Lone letters and sets such as `AA` are likelier to be one list, unless they are four.
    let is_one_rank = |hand: &&str| hand.bytes().all_equal() && *hand != "-";
    let is_list = hands.iter().all(is_one_rank) && hands.len() != USUAL_HANDS;
    let is_deal = (2..=MAX_HANDS).contains(&hands.len()) && hands.iter().all(is_hand) && !is_list;
    is_deal.then(|| RawRecord::of_hands(hands.into_iter().map(|hand| Field::hand("", [hand]))))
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
