//! Bridge hands written suit by suit: `N:AK3.T83.KJT7.KQ6 …`.
#![expect(clippy::disallowed_methods, reason = "French cards only")]

use std::sync::LazyLock;

use super::encoder::Hands;
use crate::cards::{Card, CardOrder, Rank};
use crate::dealing::Deal;
use crate::game::Seat;
use crate::records::raw::{BRIDGE_HAND_SIZE, Notation, RawRecord};

/// A seat and a colon, 52 ranks, and 15 marks between 16 suits.
const LINE_BYTES: usize = 69;
const DESCENDING: &[u8; 13] = b"AKQJT98765432";
/// For each set of ranks: its first eight letters, with dots after them, and how many there are.
static LETTERS: [[u8; 8]; 1 << 13] = tables().0;
static LENGTHS: [u8; 1 << 13] = tables().1;

/// ♠ ♥ ♦ ♣, each from the ace down. [`Holdings`] are sets in this order.
pub static ORDER: LazyLock<CardOrder> = LazyLock::new(|| {
    let place = |rank: Rank| memchr::memchr(rank.letter() as u8, DESCENDING);
    CardOrder::by_key(|card| (card.id() / 13, card.rank().map(place)))
});

/// French cards without twins, a bit each, by their places in [`ORDER`].
pub type CardSet = u64;

/// North's hand, East's, South's and West's.
pub type Holdings = [CardSet; 4];

const fn tables() -> ([[u8; 8]; 1 << 13], [u8; 1 << 13]) {
    let mut letters = [[b'.'; 8]; 1 << 13];
    let mut lengths = [0; 1 << 13];
    let mut ranks = 1;
    while ranks < letters.len() {
        // The highest rank, and then what is already known of the others.
        let others = ranks & (ranks - 1);
        let rest = u64::from_le_bytes(letters[others]) << 8;
        letters[ranks] = (rest | DESCENDING[ranks.trailing_zeros() as usize] as u64).to_le_bytes();
        lengths[ranks] = lengths[others] + 1;
        ranks += 1;
    }
    (letters, lengths)
}

/// Whether it is the usual 52 cards in four hands of 13.
pub fn is_whole(deal: &Deal) -> bool {
    const ALL_SUITED: u64 = (1 << 52) - 1;
    let sizes = deal.hands().map(<[Card]>::len);
    sizes.eq([BRIDGE_HAND_SIZE; 4]) && set_of(deal.cards()) == ALL_SUITED
}

pub fn set_of(cards: &[Card]) -> CardSet {
    let order = &*ORDER;
    let bits = cards.iter().map(|&card| 1 << order.place(card));
    bits.fold(0, |all, bit| all | bit)
}

pub fn of_deal(deal: &Deal) -> Holdings {
    std::array::from_fn(|hand| set_of(deal.hand(hand).unwrap_or_default()))
}

/// If they are still with a dealer, it must sort in [`ORDER`].
#[inline(always)]
pub fn of_hands(mut hands: Hands) -> Holdings {
    if let Some(sets) = hands.sets() {
        let only_word = |hand| sets.hand(hand).next().map_or(0, |(bits, _)| bits);
        return std::array::from_fn(only_word);
    }
    of_deal(hands.deal())
}

/// Adds the hand whose cards are at these places of [`ORDER`].
pub fn add_hand(places: impl Iterator<Item = usize>, record: &mut RawRecord) {
    for place in places {
        record.cards.deal.push(ORDER.card_at(place as u8));
    }
    record.cards.deal.end_hand();
    record.cards.notation = Notation::Unordered;
}

/// Appends each suit's mark, even for a void, and then its ranks.
pub fn write_marked(mut held: CardSet, marks: [u8; 4], out: &mut Vec<u8>) {
    for mark in marks {
        out.push(mark);
        for &letter in DESCENDING {
            if held & 1 == 1 {
                out.push(letter);
            }
            held >>= 1;
        }
    }
}

/// Appends a whole bridge deal, clockwise from `first`.
#[inline(always)]
pub fn write(holdings: &Holdings, first: Seat, out: &mut Vec<u8>) {
    // Letters are copied eight at a time, and the next overwrite what was too much. The room is
    // a power of two and eight more, so that a masked place needs no bounds check.
    const ROOM: usize = 128;
    let start = out.len();
    out.extend_from_slice(&[b':'; ROOM + 8]);
    let line = &mut out[start..][..ROOM + 8];
    line[0] = first.letter().as_bytes()[0];
    let mut end = 2;
    for seat in 0..4 {
        let mut held = holdings[(first as usize + seat) % 4];
        for _ in 0..4 {
            let ranks = held as usize % LETTERS.len();
            line[end % ROOM..][..8].copy_from_slice(&LETTERS[ranks]);
            if LENGTHS[ranks] >= 8 {
                let after_eight = (0..8).fold(ranks, |ranks, _| ranks & (ranks - 1));
                line[(end + 8) % ROOM..][..8].copy_from_slice(&LETTERS[after_eight]);
            }
            end += usize::from(LENGTHS[ranks]) + 1;
            held >>= 13;
        }
        line[(end - 1) % ROOM] = b' ';
    }
    out.truncate(start + LINE_BYTES);
}
