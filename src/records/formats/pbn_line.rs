//! A line a deal, with only the value of PBN's Deal tag: `N:AK3.T83.KJT7.KQ6 …`.

use std::sync::Arc;

use super::encoder::{Encoder, Hands};
use super::format::{Format, GameNeeded, Purpose, Writing};
use crate::cards::{Card, Rank, Suit};
use crate::dealing::Board;
use crate::game::Seat;
use crate::records::formats::holdings;
use crate::records::raw::by_suit::DOTS_IN_A_HAND;
use crate::records::raw::{BRIDGE_CARDS, BRIDGE_HAND_SIZE, Notation, RawRecord};

pub const FORMAT: Format = Format {
    purpose: Purpose::JustCards,
    needs: GameNeeded::Bridge,
    ..Format::new("pbn-line", Writing::Record(|_| Ok(Arc::new(PbnLine))))
};

const HAND_BYTES: usize = BRIDGE_HAND_SIZE + DOTS_IN_A_HAND;

/// Takes only four whole hands from North, one letter a card. It is there for speed:
/// `by_suit::read_pbn` reads the same from these lines, and reads the others.
pub fn read(line: &str) -> Option<Box<RawRecord>> {
    let hands = line.strip_prefix("N:")?.as_bytes();
    let spaces = Seat::ALL.len() - 1;
    if hands.len() != Seat::ALL.len() * HAND_BYTES + spaces {
        return None;
    }
    let mut record = Box::<RawRecord>::default();
    record.cards.notation = Notation::Unordered;
    record.cards.deal.reserve(BRIDGE_CARDS);
    for hand_and_space in hands.chunks(HAND_BYTES + 1) {
        let (hand, after) = hand_and_space.split_first_chunk()?;
        if !after.is_empty() && after != b" " {
            return None;
        }
        record.cards.deal.extend(&read_hand(hand)?);
        record.cards.deal.end_hand();
    }
    Some(record)
}

/// It takes no branch at a dot, since a processor cannot foresee where those stand.
fn read_hand(text: &[u8; HAND_BYTES]) -> Option<[Card; BRIDGE_HAND_SIZE]> {
    let mut cards = [Card::FILLER; HAND_BYTES];
    let mut found = 0;
    let mut dots = 0;
    for &byte in text {
        let rank = Rank::from_byte(byte);
        // A hand with too many dots is refused below.
        let suit = Suit::ALL[dots % Suit::ALL.len()];
        // What is written for a dot is overwritten by the next card.
        cards[found] = Card::new(rank.unwrap_or(Rank::Ace), suit);
        found += usize::from(rank.is_some());
        dots += usize::from(byte == b'.');
    }
    let is_whole = found == BRIDGE_HAND_SIZE && dots == DOTS_IN_A_HAND;
    cards.first_chunk().copied().filter(|_| is_whole)
}

struct PbnLine;

impl Encoder for PbnLine {
    #[inline(always)]
    fn write(&self, _: &Board, hands: Hands, out: &mut Vec<u8>) {
        holdings::write(&holdings::of_hands(hands), Seat::North, out);
        out.push(b'\n');
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::raw::by_suit;

    const LINES: [&str; 2] = [
        "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765",
        "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432",
    ];

    #[test]
    fn a_line_that_is_taken_gives_the_record_that_the_plain_reader_gives() {
        for line in LINES {
            assert!(read(line).is_some(), "{line}");
            for place in 0..line.len() {
                for byte in (0..=u8::MAX).filter(u8::is_ascii) {
                    let mut changed = line.as_bytes().to_vec();
                    changed[place] = byte;
                    let changed = String::from_utf8(changed).unwrap();
                    let Some(fast) = read(&changed) else { continue };
                    let mut plain = RawRecord::default();
                    by_suit::read_pbn(&changed, &mut plain);
                    assert_eq!(format!("{fast:?}"), format!("{plain:?}"), "{changed}");
                }
            }
        }
    }
}
