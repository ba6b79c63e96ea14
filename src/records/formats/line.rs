//! The `line` format straight from sets of bits. [`Deal`](crate::Deal) writes it from cards.

use crate::cards::{CardOrder, CardSet};

/// A code and the space after it.
const CARD_BYTES: usize = 3;
/// A power of two that holds any line without twins, so that a masked place needs no bounds check.
const ROOM: usize = 256;

/// Appends the hands, and the line end.
#[inline(always)]
pub fn write(hands: impl Iterator<Item = CardSet>, order: &CardOrder, out: &mut Vec<u8>) {
    // Four bytes are copied at a time, and the next copy overwrites the last of them.
    let start = out.len();
    out.extend_from_slice(&[0; ROOM + 4]);
    let line = &mut out[start..][..ROOM + 4];
    let mut end = 0;
    for hand in hands {
        let mut places = hand.bits();
        if places == 0 {
            line[end % ROOM..][..2].copy_from_slice(b"- ");
            end += 2;
        }
        while places != 0 {
            line[end % ROOM..][..4].copy_from_slice(order.padded_code(places.trailing_zeros()));
            places &= places - 1;
            end += CARD_BYTES;
        }
        line[end % ROOM..][..2].copy_from_slice(b"| ");
        end += 2;
    }
    out.truncate(start + end - " | ".len());
    out.push(b'\n');
}
