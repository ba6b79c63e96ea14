//! A line a deal, as a [`Deal`] displays: `AS TD | 2C RJ | -`.

use std::sync::Arc;

use super::encoder::Encoder;
use super::format::{BoardNames, Format, Purpose, Reading, Writing};
#[cfg(feature = "cli")]
use crate::cards::{CardOrder, CardSet};
use crate::dealing::{Board, Deal};
#[cfg(feature = "cli")]
use crate::dealing::{DealNumber, Dealer};
use crate::records::raw::RawRecord;

pub const FORMAT: Format = Format {
    purpose: Purpose::JustCards,
    board_names: BoardNames::FromOne,
    reading: Reading::Line(read),
    ..Format::new("line", Writing::Record(|_| Ok(Arc::new(LineEncoder))))
};

/// Takes only what would be written back letter for letter.
fn read(line: &str) -> Option<Box<RawRecord>> {
    if !line.contains(" | ") {
        return None;
    }
    let deal: Deal = line.parse().ok()?;
    if deal.to_string() != line {
        return None;
    }
    RawRecord::of_hands("", deal.hands().map(|cards| ("", cards)))
}

struct LineEncoder;

impl Encoder for LineEncoder {
    fn write(&self, _: &Board, deal: &Deal, out: &mut Vec<u8>) {
        deal.write_line(out);
        out.push(b'\n');
    }

    #[cfg(feature = "cli")]
    #[inline(always)]
    fn write_dealt(
        &self,
        board: &Board,
        dealer: &mut Dealer,
        number: DealNumber,
        out: &mut Vec<u8>,
    ) {
        if let Some((hands, order)) = dealer.sets(number) {
            return write_sets(hands, order, out);
        }
        self.write(board, dealer.deal(number), out);
    }
}

/// Appends a line straight from sets of bits.
#[cfg(feature = "cli")]
#[inline(always)]
fn write_sets(hands: impl Iterator<Item = CardSet>, order: &CardOrder, out: &mut Vec<u8>) {
    /// A code and the space after it.
    const CARD_BYTES: usize = 3;
    /// A power of two that holds any line without twins, so that a masked place needs no bounds check.
    const ROOM: usize = 256;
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
