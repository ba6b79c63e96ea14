//! The files of dealing machines: BRI, DGE, DUP and DLM. docs/club-night.md describes them.

use std::ops::RangeInclusive;

use super::holdings::{self, Holdings};
use crate::dealing::Deal;

pub const CARDS: usize = 52;
/// The size of a board in BRI and DGE.
pub const RECORD_BYTES: usize = 128;
/// Two digits for each card of North, East and South.
pub const DIGIT_BYTES: usize = 78;
/// Four hands, each of 13 ranks and four suit marks.
pub const MARKED_BYTES: usize = 68;
pub const DUP_BYTES: usize = 156;
/// The suit signs of the IBM PC's character set.
pub const SUIT_MARKS: [u8; 4] = [0x06, 0x03, 0x04, 0x05];
/// DUP and DLM have room for no later board.
pub const LAST_BOARD: u64 = 99;
const BRI_SPACES: usize = 32;
const DLM_FILLER: &[u8; CARDS / 2] = b"aaaaaabffffffkkkkkklpppppp";

pub fn write_bri(holdings: &Holdings, out: &mut Vec<u8>) {
    let end = out.len() + RECORD_BYTES;
    write_digits(holdings, out);
    out.extend([b' '; BRI_SPACES]);
    out.resize(end, 0);
}

pub fn write_dge(holdings: &Holdings, out: &mut Vec<u8>) {
    let end = out.len() + RECORD_BYTES;
    write_marked(holdings, out);
    out.resize(end, 0);
}

/// `boards` are the numbers of the deals.
pub fn write_dup<'a>(
    boards: RangeInclusive<u64>,
    deals: impl Iterator<Item = &'a Deal>,
    out: &mut Vec<u8>,
) {
    // Random deals, not counted backwards; the lowest board, no copies, the highest board.
    let trailer = format!("YN{:<3}0 {:<3}", boards.start(), boards.end());
    for holdings in deals.map(holdings::of_deal) {
        write_digits(&holdings, out);
        write_marked(&holdings, out);
        out.extend_from_slice(trailer.as_bytes());
    }
}

pub fn write_dlm<'a>(
    boards: RangeInclusive<u64>,
    mut deals: impl Iterator<Item = &'a Deal>,
    out: &mut Vec<u8>,
) {
    let first = boards.start();
    let last = boards.end();
    let header = [
        "[Document]",
        "Headline=Dealt by card-table",
        "Status=Show",
        "Duplicates=1",
        &format!("From board={first}"),
        &format!("To board={last}"),
        "Next board to duplimate=0",
        "PrintOuts=0",
        "Crypto key=0",
        &format!("Checksum={}\r\n", first ^ last),
    ];
    out.extend_from_slice(header.join("\r\n").as_bytes());
    for board in 1..=LAST_BOARD {
        let deal = boards.contains(&board).then(|| deals.next()).flatten();
        let letters = deal.map_or(*DLM_FILLER, |deal| dlm_letters(&holdings::of_deal(deal)));
        out.extend_from_slice(format!("Duplicates {board:02}=0\r\nBoard {board:02}=").as_bytes());
        out.extend(letters);
        out.extend_from_slice(format!("{:03}\r\n", dlm_checksum(board, &letters)).as_bytes());
    }
}

pub fn dlm_checksum(board: u64, letters: &[u8]) -> u64 {
    letters
        .iter()
        .fold(board, |sum, &letter| sum ^ u64::from(letter))
}

/// Each letter names the owners of two cards.
fn dlm_letters(holdings: &Holdings) -> [u8; CARDS / 2] {
    let owner = |card: usize| {
        holdings
            .iter()
            .position(|hand| hand.bits() >> card & 1 == 1)
            .unwrap_or(0) as u8
    };
    std::array::from_fn(|pair| b'a' + 4 * owner(2 * pair) + owner(2 * pair + 1))
}

fn write_digits(holdings: &Holdings, out: &mut Vec<u8>) {
    for hand in &holdings[..3] {
        for number in (1..=CARDS as u8).filter(|number| hand.bits() >> (number - 1) & 1 == 1) {
            out.extend([b'0' + number / 10, b'0' + number % 10]);
        }
    }
}

fn write_marked(holdings: &Holdings, out: &mut Vec<u8>) {
    for &hand in holdings {
        holdings::write_marked(hand, SUIT_MARKS, out);
    }
}
