//! DLM: a header that names the boards in use, then a line of letters for each of 99 boards.

use super::machine::{CARDS, LAST_BOARD, dlm_checksum};
use super::machine_reader::card_at;
use crate::dealing::{BoardName, DealNumber};
use crate::records::input::{Lines, ReadError};
use crate::records::raw::{Notation, Record};

pub const FIRST_LINE: &str = "[Document]";

#[derive(Default)]
pub struct DlmReader {
    /// The board that is due, and the last in use. The rest are filler that looks like deals.
    next: Option<u64>,
    last: Option<u64>,
}

impl DlmReader {
    pub fn read(&mut self, lines: &mut Lines, record: &mut Record) -> Result<bool, ReadError> {
        while lines.advance()? {
            let (key, value) = lines.line().trim().split_once('=').unwrap_or_default();
            let key = key.trim().to_ascii_lowercase();
            let value = value.trim();
            let board_in = |text: &str| {
                text.parse()
                    .ok()
                    .filter(|board| (1..=LAST_BOARD).contains(board))
            };
            match key.as_str() {
                "from board" => self.next = board_in(value),
                "to board" => self.last = board_in(value),
                "crypto key" if !matches!(value, "0" | "") => return Err(ReadError::Encrypted),
                _ => {}
            }
            let Some(board) = key.strip_prefix("board ").and_then(board_in) else {
                continue;
            };
            let (next, last) = self.next.zip(self.last).ok_or(ReadError::NoBoardRange)?;
            if !(next..=last).contains(&board) {
                continue;
            }
            if board > next {
                return Err(ReadError::CutOff { board: next });
            }
            self.next = Some(next + 1);
            record.reset(lines.number());
            record.name = DealNumber::new(board).map(BoardName::Number);
            read_letters(board, value, record);
            return Ok(true);
        }
        match self.next.zip(self.last) {
            Some((next, last)) if next <= last => Err(ReadError::CutOff { board: next }),
            _ => Ok(false),
        }
    }
}

fn read_letters(board: u64, value: &str, record: &mut Record) {
    let (letters, checksum) = value.split_at_checked(CARDS / 2).unwrap_or_default();
    let letters = letters.as_bytes();
    let are_sound = letters.iter().all(|letter| (b'a'..=b'p').contains(letter));
    if !are_sound || checksum.parse() != Ok(dlm_checksum(board, letters)) {
        return record.give_up_on(value);
    }
    let owners: Vec<u8> = letters
        .iter()
        .flat_map(|letter| [(letter - b'a') / 4, (letter - b'a') % 4])
        .collect();
    record.notation = Notation::Unordered;
    for seat in 0..4 {
        for place in (0..CARDS).filter(|&place| owners[place] == seat) {
            record.deal.push(card_at(place));
        }
        record.deal.end_hand();
    }
}
