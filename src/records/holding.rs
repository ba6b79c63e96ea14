//! Bridge hands written suit by suit: `N:AK3.T83.KJT7.KQ6 …`.

use std::sync::LazyLock;

use super::Seat;
use crate::cards::{Card, Rank};
use crate::dealing::Deal;

/// A seat and a colon, 52 ranks, and 15 marks between 16 suits.
const LINE_BYTES: usize = 69;
const CHUNK: usize = 16;

/// For each set of ranks (bit 0 is the ace, bit 12 the king): its letters from the ace down,
/// dots after them, and their number in the last byte.
static SUIT_TEXTS: LazyLock<Box<[[u8; CHUNK]]>> = LazyLock::new(|| {
    let text = |ranks: usize| {
        let held = [0].into_iter().chain((1..13).rev()).filter(|rank| ranks >> rank & 1 == 1);
        let mut text = [b'.'; CHUNK];
        for (slot, rank) in text.iter_mut().zip(held) {
            *slot = Rank::ALL[rank].letter() as u8;
        }
        text[CHUNK - 1] = ranks.count_ones() as u8;
        text
    };
    (0..1 << 13).map(text).collect()
});

/// Appends a whole bridge deal, clockwise from `first`.
pub fn write(deal: &Deal, first: Seat, out: &mut Vec<u8>) {
    let texts = &SUIT_TEXTS[..1 << 13];
    let (hands, _) = deal.cards().as_chunks::<13>();
    let start = out.len();
    // Each suit is copied as a whole chunk, and the next one overwrites what was too much.
    out.extend_from_slice(&[b':'; LINE_BYTES + CHUNK + 1]);
    let line = &mut out[start..];
    line[0] = first.letter().as_bytes()[0];
    let mut end = 2;
    for seat in 0..4 {
        let hand = &hands[(first as usize + seat) % 4];
        let held = hand.iter().fold(0u64, |held, &card: &Card| held | 1 << (card.id() % 64));
        for suit in 0..4 {
            let text = &texts[(held >> (13 * suit)) as usize % (1 << 13)];
            line[end..end + CHUNK].copy_from_slice(text);
            end += usize::from(text[CHUNK - 1]) + 1;
        }
        line[end - 1] = b' ';
    }
    out.truncate(start + end - 1);
}
