//! DGE, for dealing machines: the four hands by suit, each suit after its mark.

use std::sync::Arc;

use super::blocks::{BlockLayout, PADDED_BYTES, starts_with_mostly};
use super::format::{Format, Writing};
use crate::cards::Suit;
use crate::dealing::{Board, Deal};
use crate::records::formats::holdings;
use crate::records::raw::{RawRecord, by_suit};

pub const FORMAT: Format = Format::for_machine("dge", Writing::Record(|_| Ok(Arc::new(write))));

/// Four hands, each of 13 ranks and four suit marks.
pub const HANDS_BYTES: usize = 68;
/// The suit signs of the IBM PC's character set.
pub const SUIT_MARKS: [u8; 4] = [0x06, 0x03, 0x04, 0x05];

fn write(_: &Board, deal: &Deal, out: &mut Vec<u8>) {
    let end = out.len() + PADDED_BYTES;
    write_hands(deal, out);
    out.resize(end, 0);
}

pub fn write_hands(deal: &Deal, out: &mut Vec<u8>) {
    for hand in holdings::of_deal(deal) {
        holdings::write_marked(hand, SUIT_MARKS, out);
    }
}

pub fn layout(start: &[u8]) -> Option<BlockLayout> {
    let is_of_hands = |byte: &u8| byte.is_ascii_alphanumeric() || SUIT_MARKS.contains(byte);
    let is_dge = starts_with_mostly(start, HANDS_BYTES, is_of_hands)
        && start[..HANDS_BYTES].contains(&SUIT_MARKS[0]);
    is_dge.then(|| BlockLayout::padded(read))
}

fn read(block: &[u8], record: &mut RawRecord) {
    let hands = &block[..HANDS_BYTES];
    let mut text = String::from("N:");
    for &byte in hands {
        match SUIT_MARKS.iter().position(|&mark| mark == byte) {
            Some(0) => text += " S",
            Some(suit) => text.push(Suit::ALL[suit].letter()),
            None if byte.is_ascii_alphanumeric() => text.push(char::from(byte)),
            None => return record.give_up_on(&hands.escape_ascii().to_string()),
        }
    }
    by_suit::read_pbn(&text, record);
}
