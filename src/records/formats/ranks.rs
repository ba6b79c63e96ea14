//! Dou Dizhu hands as RLCard writes them: ranks only, ascending.

use std::sync::Arc;

use super::format::{BoardNames, Format, GameNeeded, Purpose, Reading, Writing};
use crate::cards::{Card, Face, Joker, Rank};
use crate::dealing::{Board, Deal};
use crate::game::MAX_HANDS;
use crate::records::raw::{CardGroup, CardToken, RawRecord, words};

pub const FORMAT: Format = Format {
    purpose: Purpose::JustCards,
    needs: GameNeeded::WithJokers,
    board_names: BoardNames::FromOne,
    reading: Reading::Line(read),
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
fn read(line: &str) -> Option<Box<RawRecord>> {
    let is_of_ranks = |byte: u8| ASCENDING.contains(&byte) || b" -".contains(&byte);
    if !line.bytes().all(is_of_ranks) || !line.contains(char::is_alphabetic) {
        return None;
    }
    let mut record = Box::<RawRecord>::default();
    record.surroundings.is_strict = true;
    for word in line.split(' ') {
        let letters = if word == "-" { "" } else { word };
        let cards: Vec<Card> = letters
            .chars()
            .map(words::bare_rank)
            .collect::<Option<_>>()?;
        if word.is_empty() || !cards.is_sorted_by_key(|&card| strength(card)) {
            return None;
        }
        record.groups.push(CardGroup {
            tokens: cards.into_iter().map(CardToken::Rank).collect(),
            ..CardGroup::default()
        });
    }
    // Lone letters are likelier to be a deck, unless there is one for each of four hands.
    let sizes = record.group_sizes();
    let is_deck = sizes.iter().all(|&size| size == 1) && sizes.len() != USUAL_HANDS;
    ((2..=MAX_HANDS).contains(&sizes.len()) && !is_deck).then_some(record)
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
