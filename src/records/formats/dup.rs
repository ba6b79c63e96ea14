//! DUP, for the Duplimate: a board as BRI has it, then as DGE has it, then the range of boards.

use std::ops::Range;
use std::sync::Arc;

use super::blocks::BlockLayout;
use super::bri::{self, DIGIT_BYTES};
use super::dge;
use super::encoder::WholeFile;
use super::format::{FileLimit, Format, Writing};
use crate::dealing::{Board, Deal};

pub const FORMAT: Format = Format {
    whole_file: Some(FileLimit::LastBoard(LAST_BOARD)),
    ..Format::for_machine("dup", Writing::Record(|_| Ok(Arc::new(WholeFile(write)))))
};

pub const LAST_BOARD: u64 = 99;
/// Where the lowest board's number stands in the trailer.
const LOWEST_BOARD: Range<usize> = 2..5;
const BOARD_BYTES: usize = 156;
const TRAILER_START: usize = DIGIT_BYTES + dge::HANDS_BYTES;

/// The first board's number, and the last's.
pub fn board_range(deals: &[(Board, Deal)]) -> [u64; 2] {
    let ends = [deals.first(), deals.last()];
    ends.map(|end| end.and_then(|(board, _)| board.name.number()).unwrap_or(1))
}

fn write(deals: &[(Board, Deal)], out: &mut Vec<u8>) {
    let [first, last] = board_range(deals);
    // Random deals, not counted backwards; the lowest board, no copies, the highest board.
    let trailer = format!("YN{first:<3}0 {last:<3}");
    for (_, deal) in deals {
        bri::write_digits(deal, out);
        dge::write_hands(deal, out);
        out.extend(trailer.bytes());
    }
}

pub fn layout(start: &[u8]) -> Option<BlockLayout> {
    if !bri::starts_with_digits(start) {
        return None;
    }
    let trailer = start.get(TRAILER_START..BOARD_BYTES);
    let trailer = trailer.filter(|trailer| matches!(trailer[0], b'Y' | b'N'));
    let lowest = |trailer: &[u8]| str::from_utf8(&trailer[LOWEST_BOARD]).ok()?.parse().ok();
    let (bytes, fewest_bytes) = match start[DIGIT_BYTES..] {
        // The older DUP has only the digits, on a line. The last line may lack its end.
        [b'\r', b'\n', ..] => (DIGIT_BYTES + 2, DIGIT_BYTES),
        [] | [b'\n', ..] => (DIGIT_BYTES + 1, DIGIT_BYTES),
        [mark, ..] if mark == dge::SUIT_MARKS[0] || trailer.is_some() => (BOARD_BYTES, BOARD_BYTES),
        _ => return None,
    };
    Some(BlockLayout {
        bytes,
        fewest_bytes,
        first_board: trailer.and_then(lowest),
        read: bri::read_digits,
    })
}
