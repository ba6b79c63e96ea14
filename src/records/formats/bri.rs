//! BRI, for dealing machines: two digits for each card of North, East and South.

use std::sync::Arc;

use super::blocks::{BlockLayout, PADDED_BYTES, starts_with_mostly};
use super::format::{Format, Writing};
use crate::dealing::{Board, Deal};
use crate::records::formats::holdings;
use crate::records::raw::{BRIDGE_CARDS, BRIDGE_HAND_SIZE, RawRecord};

pub const FORMAT: Format = Format::for_machine("bri", Writing::Record(|_| Ok(Arc::new(write))));

pub const DIGIT_BYTES: usize = 78;
/// They follow the digits, and zeros fill the rest.
const SPACES: usize = 32;

fn write(_: &Board, deal: &Deal, out: &mut Vec<u8>) {
    let end = out.len() + PADDED_BYTES;
    write_digits(deal, out);
    out.extend([b' '; SPACES]);
    out.resize(end, 0);
}

/// Cards are numbered from 1, in [`holdings::ORDER`].
pub fn write_digits(deal: &Deal, out: &mut Vec<u8>) {
    for hand in &holdings::of_deal(deal)[..3] {
        let is_held = |number: &u8| hand >> (number - 1) & 1 == 1;
        for number in (1..=BRIDGE_CARDS as u8).filter(is_held) {
            out.extend([b'0' + number / 10, b'0' + number % 10]);
        }
    }
}

pub fn layout(start: &[u8]) -> Option<BlockLayout> {
    let is_bri = starts_with_digits(start) && matches!(start.get(DIGIT_BYTES), Some(b' ' | 0));
    is_bri.then(|| BlockLayout::padded(read_digits))
}

pub fn starts_with_digits(start: &[u8]) -> bool {
    starts_with_mostly(start, DIGIT_BYTES, u8::is_ascii_digit)
}

pub fn read_digits(block: &[u8], record: &mut RawRecord) {
    let digits = &block[..DIGIT_BYTES];
    let place = |pair: &[u8]| {
        let number: usize = str::from_utf8(pair).ok()?.parse().ok()?;
        number.checked_sub(1).filter(|&place| place < BRIDGE_CARDS)
    };
    let Some(places) = digits.chunks(2).map(place).collect::<Option<Vec<usize>>>() else {
        record.give_up_on(&String::from_utf8_lossy(digits));
        return;
    };
    let west = (0..BRIDGE_CARDS).filter(|place| !places.contains(place));
    for hand in places.chunks(BRIDGE_HAND_SIZE) {
        holdings::add_hand(hand.iter().copied(), record);
    }
    holdings::add_hand(west, record);
}
