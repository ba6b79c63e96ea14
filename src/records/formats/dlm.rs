//! DLM, for the Duplimate: a header that names the boards in use, then a line of letters for each
//! of 99 boards. Each letter names the owners of two cards.

use std::sync::Arc;

use itertools::Itertools;

use super::dup::{LAST_BOARD, board_range};
use super::encoder::WholeFile;
use super::format::{ByteForm, FileLimit, Format, Writing};
use crate::dealing::{Board, BoardName, Deal, DealNumber};
use crate::records::error::RecordError;
use crate::records::formats::holdings;
use crate::records::input::{Lines, Skipped};
use crate::records::raw::{BRIDGE_CARDS, NextRecord, RawRecord, Source, TextReader};
use crate::text::message;

pub const FORMAT: Format = Format {
    bytes: ByteForm::Utf8,
    whole_file: Some(FileLimit::LastBoard(LAST_BOARD)),
    ..Format::for_machine("dlm", Writing::Record(|_| Ok(Arc::new(WholeFile(write)))))
};

const FIRST_LINE: &str = "[Document]";
const LETTERS: usize = BRIDGE_CARDS / 2;
/// What stands for a board that is not in use.
const FILLER: [u8; LETTERS] = *b"aaaaaabffffffkkkkkklpppppp";

fn write(deals: &[(Board, Deal)], out: &mut Vec<u8>) {
    let [first, last] = board_range(deals);
    let header = [
        FIRST_LINE,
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
    out.extend(header.join("\r\n").bytes());
    for board in 1..=LAST_BOARD {
        let place = board.checked_sub(first);
        let deal = place.and_then(|place| deals.get(place as usize));
        let letters = deal.map_or(FILLER, |(_, deal)| letters_of(deal));
        out.extend(format!("Duplicates {board:02}=0\r\nBoard {board:02}=").bytes());
        out.extend(letters);
        out.extend(format!("{:03}\r\n", checksum(board, &letters)).bytes());
    }
}

fn letters_of(deal: &Deal) -> [u8; LETTERS] {
    let hands = holdings::of_deal(deal);
    let seat = |place: usize| hands.iter().position(|hand| hand >> place & 1 == 1);
    let owner = |place| seat(place).unwrap_or(0) as u8;
    std::array::from_fn(|pair| b'a' + 4 * owner(2 * pair) + owner(2 * pair + 1))
}

fn checksum(board: u64, letters: &[u8]) -> u64 {
    board ^ u64::from(letters.iter().fold(0, |sum, letter| sum ^ letter))
}

pub fn new_reader(line: &str) -> Option<Box<dyn TextReader>> {
    let is_dlm = line.eq_ignore_ascii_case(FIRST_LINE);
    is_dlm.then(|| Box::<DlmReader>::default() as _)
}

#[derive(Default)]
struct DlmReader {
    /// The board that is due, and the last in use. The rest are filler that looks like deals.
    next: Option<u64>,
    last: Option<u64>,
}

impl TextReader for DlmReader {
    fn read(&mut self, lines: &mut Lines, _: &mut Skipped) -> NextRecord {
        while lines.advance()? {
            let (key, value) = lines.line().trim().split_once('=').unwrap_or_default();
            let key = key.trim().to_ascii_lowercase();
            let value = value.trim();
            let is_board = |number: &u64| (1..=LAST_BOARD).contains(number);
            let board_in = |text: &str| text.parse().ok().filter(is_board);
            match key.as_str() {
                "from board" => self.next = board_in(value),
                "to board" => self.last = board_in(value),
                "crypto key" if !matches!(value, "0" | "") => {
                    return Err(RecordError::unreadable(message!(FileEncrypted)));
                }
                _ => {}
            }
            let Some(board) = key.strip_prefix("board ").and_then(board_in) else {
                continue;
            };
            let Some((next, last)) = self.next.zip(self.last) else {
                return Err(RecordError::unreadable(message!(NoBoardRange)));
            };
            if !(next..=last).contains(&board) {
                continue;
            }
            if board > next {
                return Err(RecordError::cut_off(next));
            }
            self.next = Some(next + 1);
            let mut record = RawRecord::new(Source::Ready, lines.number());
            record.name = DealNumber::new(board).map(BoardName::Number);
            read_letters(board, value, &mut record);
            return Ok(Some(record));
        }
        match self.next.zip(self.last) {
            Some((next, last)) if next <= last => Err(RecordError::cut_off(next)),
            _ => Ok(None),
        }
    }
}

fn read_letters(board: u64, value: &str, record: &mut RawRecord) {
    let (letters, stated_sum) = value.split_at_checked(LETTERS).unwrap_or_default();
    let letters = letters.as_bytes();
    let are_sound = letters.iter().all(|letter| (b'a'..=b'p').contains(letter));
    if !are_sound || stated_sum.parse() != Ok(checksum(board, letters)) {
        record.give_up_on(value);
        return;
    }
    let pairs = letters.iter().map(|letter| letter - b'a');
    let owners = pairs.flat_map(|pair| [pair / 4, pair % 4]);
    for seat in 0..4 {
        holdings::add_hand(owners.clone().positions(|owner| owner == seat), record);
    }
}
