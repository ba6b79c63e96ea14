//! The pickle that DouZero evaluates on: a list with a dict for each deal.
//!
//! It is written a deal at a time, which a serialiser of whole values could not do in fixed memory.

use std::sync::Arc;

use itertools::Itertools;

use super::encoder::{Encoder, Hands};
use super::format::{ByteForm, Format, GameNeeded, Purpose, THREE_AND_BOTTOM, Writing};
use super::ranks::strength;
use crate::dealing::{Board, Deal};

pub const FORMAT: Format = Format {
    other_extensions: &["pkl", "pickle"],
    purpose: Purpose::JustCards,
    bytes: ByteForm::Binary,
    needs: GameNeeded::ThreeAndBottom,
    ..Format::new("douzero", Writing::Record(|_| Ok(Arc::new(PickleEncoder))))
};

const NUMBERS_BY_STRENGTH: [u8; 15] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 20, 30];
const PLAYERS: usize = 3;

// The instructions of Python's pickle machine that are used here.
const PROTOCOL: u8 = 0x80;
const STOP: u8 = b'.';
const EMPTY_DICT: u8 = b'}';
const EMPTY_LIST: u8 = b']';
const MARK: u8 = b'(';
const TEXT: u8 = b'X';
const BYTE: u8 = b'K';
const APPEND: u8 = b'a';
const APPEND_ALL: u8 = b'e';
const SET_ALL: u8 = b'u';

struct PickleEncoder;

impl Encoder for PickleEncoder {
    fn header(&self) -> &[u8] {
        &[PROTOCOL, 2, EMPTY_LIST]
    }

    fn finish(&self, _: &[(Board, Deal)], out: &mut Vec<u8>) {
        out.push(STOP);
    }

    /// The landlord is the player who holds the bottom cards too, or else the first.
    fn write(&self, _: &Board, hands: Hands, out: &mut Vec<u8>) {
        let deal = hands.deal();
        let hand = |hand: usize| deal.hand(hand).unwrap_or_default();
        let bottom = hand(PLAYERS);
        let chosen = (0..PLAYERS).find(|&player| hand(player).len() > THREE_AND_BOTTOM[player]);
        let landlord = chosen.unwrap_or(0);
        let taken = if chosen.is_some() { &[] } else { bottom };
        // In DouZero, `landlord_down` plays next after the landlord.
        let entries = [
            ("landlord", &[hand(landlord), taken].concat()[..]),
            ("landlord_up", hand((landlord + 2) % PLAYERS)),
            ("landlord_down", hand((landlord + 1) % PLAYERS)),
            ("three_landlord_cards", bottom),
        ];
        out.extend([EMPTY_DICT, MARK]);
        for (key, cards) in entries {
            out.push(TEXT);
            out.extend((key.len() as u32).to_le_bytes());
            out.extend(key.bytes());

            let strengths = cards.iter().copied().map(strength).sorted();
            out.extend([EMPTY_LIST, MARK]);
            out.extend(strengths.flat_map(|strength| [BYTE, NUMBERS_BY_STRENGTH[strength]]));
            out.push(APPEND_ALL);
        }
        out.extend([SET_ALL, APPEND]);
    }
}
