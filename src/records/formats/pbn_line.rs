//! A line a deal, with only the value of PBN's Deal tag: `N:AK3.T83.KJT7.KQ6 …`.

use std::sync::Arc;

use super::encoder::Encoder;
use super::format::{BoardNames, Format, GameNeeded, Purpose, Reading, Writing};
use crate::cards::{Card, Rank, Suit};
use crate::dealing::{Board, Deal};
#[cfg(feature = "cli")]
use crate::dealing::{DealNumber, Dealer};
use crate::game::Seat;
use crate::records::formats::holdings;
use crate::records::raw::by_suit::HAND_SIZE;
use crate::records::raw::{BRIDGE_CARDS, Notation, RawRecord};

pub const FORMAT: Format = Format {
    purpose: Purpose::JustCards,
    needs: GameNeeded::Bridge,
    board_names: BoardNames::FromOne,
    reading: Reading::Line(read),
    ..Format::new(
        "pbn-line",
        Writing::Record(|_| Ok(Arc::new(PbnLineEncoder))),
    )
};

const DOTS: usize = Suit::ALL.len() - 1;
const HAND_BYTES: usize = HAND_SIZE + DOTS;

/// Takes only four whole hands from North, as we write them.
fn read(line: &str) -> Option<Box<RawRecord>> {
    let hands = line.strip_prefix("N:")?.as_bytes();
    let spaces = Seat::ALL.len() - 1;
    if hands.len() != Seat::ALL.len() * HAND_BYTES + spaces {
        return None;
    }
    let mut record = Box::<RawRecord>::default();
    record.cards.notation = Notation::Unordered;
    record.cards.deal.reserve(BRIDGE_CARDS);
    for hand_and_space in hands.chunks(HAND_BYTES + 1) {
        let (hand, [] | [b' ']) = hand_and_space.split_first_chunk()? else {
            return None;
        };
        record.cards.deal.extend(&read_hand(hand)?);
        record.cards.deal.end_hand();
    }
    Some(record)
}

/// It takes no branch at a dot, since a processor cannot foresee where those stand.
fn read_hand(text: &[u8; HAND_BYTES]) -> Option<[Card; HAND_SIZE]> {
    let mut cards = [Card::FILLER; HAND_BYTES];
    let mut ranks = 0;
    let mut dots = 0;
    for &byte in text {
        let rank = Rank::from_byte(byte);
        let suit = Suit::ALL[dots % Suit::ALL.len()];
        // What is written for a dot is overwritten by the next card.
        cards[ranks] = Card::new(rank.unwrap_or(Rank::Ace), suit);
        ranks += usize::from(rank.is_some());
        dots += usize::from(byte == b'.');
    }
    let is_whole = ranks == HAND_SIZE && dots == DOTS;
    cards.first_chunk().copied().filter(|_| is_whole)
}

struct PbnLineEncoder;

impl Encoder for PbnLineEncoder {
    fn write(&self, _: &Board, deal: &Deal, out: &mut Vec<u8>) {
        holdings::write(&holdings::of_deal(deal), Seat::North, out);
        out.push(b'\n');
    }

    #[cfg(feature = "cli")]
    #[inline(always)]
    fn write_dealt(&self, _: &Board, dealer: &mut Dealer, number: DealNumber, out: &mut Vec<u8>) {
        holdings::write(&holdings::dealt(dealer, number), Seat::North, out);
        out.push(b'\n');
    }
}
