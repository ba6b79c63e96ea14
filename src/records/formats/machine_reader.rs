//! BRI, DGE and DUP: a board in so many bytes.

use std::io::{BufReader, Read};

use super::holdings::ORDER;
use super::machine::{CARDS, DIGIT_BYTES, DUP_BYTES, MARKED_BYTES, RECORD_BYTES, SUIT_MARKS};
use crate::cards::{Card, CardSet, Suit};
use crate::dealing::{BoardName, DealNumber};
use crate::records::input::ReadError;
use crate::records::raw::{Notation, Record, by_suit};

/// How much of a file's start tells its kind.
pub const TELLING_BYTES: usize = DUP_BYTES;
/// A damaged first board is still known by the rest of its bytes.
const MOST_DAMAGED_BYTES: usize = 8;
const TRAILER: usize = DIGIT_BYTES + MARKED_BYTES;
/// What old programs and transfers leave at the end of a file.
const PADDING: &[u8] = b"\0\x1a\r\n ";

#[derive(Clone, Copy)]
pub enum Layout {
    /// BRI, DUP, or the older DUP with a line for each board.
    Digits {
        bytes: usize,
        first_board: Option<DealNumber>,
    },
    Marked,
}

impl Layout {
    pub fn of(start: &[u8]) -> Option<Self> {
        let is_mostly = |bytes: usize, is_right: fn(&u8) -> bool| {
            start.get(..bytes).is_some_and(|start| {
                start.iter().filter(|byte| !is_right(byte)).count() <= MOST_DAMAGED_BYTES
            })
        };
        let is_marked = |byte: &u8| byte.is_ascii_alphanumeric() || SUIT_MARKS.contains(byte);
        if is_mostly(MARKED_BYTES, is_marked) && start[..MARKED_BYTES].contains(&SUIT_MARKS[0]) {
            return Some(Self::Marked);
        }
        if !is_mostly(DIGIT_BYTES, u8::is_ascii_digit) {
            return None;
        }
        let trailer = start
            .get(TRAILER..DUP_BYTES)
            .filter(|trailer| matches!(trailer[0], b'Y' | b'N'));
        let lowest = |trailer: &[u8]| String::from_utf8_lossy(&trailer[2..5]).parse().ok();
        let bytes = match &start[DIGIT_BYTES..] {
            [b'\r', b'\n', ..] => DIGIT_BYTES + 2,
            [] | [b'\n', ..] => DIGIT_BYTES + 1,
            [mark, ..] if *mark == SUIT_MARKS[0] || trailer.is_some() => DUP_BYTES,
            [b' ' | 0, ..] => RECORD_BYTES,
            _ => return None,
        };
        Some(Self::Digits {
            bytes,
            first_board: trailer.and_then(lowest),
        })
    }
}

pub struct MachineReader {
    input: BufReader<Box<dyn Read>>,
    layout: Layout,
    count: u64,
}

impl MachineReader {
    pub fn new(input: Box<dyn Read>, layout: Layout) -> Self {
        Self {
            input: BufReader::new(input),
            layout,
            count: 0,
        }
    }

    /// A board's place in the file stands for its line.
    pub fn read(&mut self, record: &mut Record) -> Result<bool, ReadError> {
        let size = match self.layout {
            Layout::Digits { bytes, .. } => bytes,
            Layout::Marked => RECORD_BYTES,
        };
        let mut bytes = Vec::new();
        self.input
            .by_ref()
            .take(size as u64)
            .read_to_end(&mut bytes)?;
        if bytes.len() < size && bytes.iter().all(|byte| PADDING.contains(byte)) {
            return Ok(false);
        }
        self.count += 1;
        // A last line may lack its line end.
        let least = if size < RECORD_BYTES {
            DIGIT_BYTES
        } else {
            size
        };
        if bytes.len() < least {
            return Err(ReadError::CutOff { board: self.count });
        }
        record.reset(self.count);
        match self.layout {
            Layout::Digits { first_board, .. } => {
                read_digits(&bytes[..DIGIT_BYTES], record);
                record.name = first_board
                    .and_then(|first| first.checked_add(self.count - 1))
                    .map(BoardName::Number);
            }
            Layout::Marked => read_marked(&bytes[..MARKED_BYTES], record),
        }
        Ok(true)
    }
}

/// The card with this number, counted from 0 for A♠.
pub fn card_at(place: usize) -> Card {
    let mut card = [Card::FILLER];
    ORDER.lay_out(CardSet::from_bits(1 << place), &mut card);
    card[0]
}

fn read_digits(digits: &[u8], record: &mut Record) {
    let number = |pair: &[u8]| {
        String::from_utf8_lossy(pair)
            .parse()
            .ok()
            .filter(|number| (1..=CARDS).contains(number))
    };
    let Some(numbers) = digits.chunks(2).map(number).collect::<Option<Vec<usize>>>() else {
        return record.give_up_on(&String::from_utf8_lossy(digits));
    };
    let west: Vec<usize> = (1..=CARDS)
        .filter(|number| !numbers.contains(number))
        .collect();
    record.notation = Notation::Unordered;
    for hand in numbers.chunks(CARDS / 4).chain([&west[..]]) {
        for number in hand {
            record.deal.push(card_at(number - 1));
        }
        record.deal.end_hand();
    }
}

fn read_marked(bytes: &[u8], record: &mut Record) {
    let mut text = String::from("N:");
    for &byte in bytes {
        match SUIT_MARKS.iter().position(|&mark| mark == byte) {
            Some(0) => text += " S",
            Some(suit) => text.push(Suit::ALL[suit].letter()),
            None if byte.is_ascii_alphanumeric() => text.push(char::from(byte)),
            None => return record.give_up_on(&bytes.escape_ascii().to_string()),
        }
    }
    by_suit::read_pbn(&text, record);
}
