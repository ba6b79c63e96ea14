//! A line a deal, as a [`Deal`](crate::Deal) displays: `AS TD | 2C RJ | -`.
//!
//! It has no mark of its own, so it is read as any line of hands is.

use std::sync::Arc;

use super::encoder::{Encoder, FileContents, Hands};
use super::format::{Format, Purpose, Writing};
use crate::cards::{Card, Faces};
use crate::dealing::{Board, DealtSets};
use crate::records::raw::{CardGroup, CardToken, RawRecord};
use crate::text::Message;

pub const FORMAT: Format = Format {
    purpose: Purpose::JustCards,
    ..Format::new("line", Writing::Record(new_encoder))
};

/// Room for the cards of one word of bits.
const ROOM_A_WORD: usize = 256;
/// A deck of more words is written card by card.
const MOST_WORDS: usize = 4;

/// Takes only hands of whole cards. It is there for speed: a lexicon reads the same from such lines.
pub fn read(line: &str, faces: &Faces) -> Option<Box<RawRecord>> {
    let card = |word| match faces.named() {
        Some(named) => named.card(word),
        None => Card::from_text(word),
    };
    let mut record = Box::<RawRecord>::default();
    for hand in line.split('|') {
        let mut group = CardGroup::default();
        group.tokens.reserve(hand.len() / 2);
        for word in hand.split_ascii_whitespace() {
            group.tokens.push(CardToken::Card(card(word)?));
        }
        let is_hand = group.tokens.len() > 1;
        record.groups.push(is_hand.then_some(group)?);
    }
    Some(record)
}

struct LineEncoder {
    faces: Faces,
}

fn new_encoder(contents: &FileContents) -> Result<Arc<dyn Encoder>, Message> {
    let faces = contents.game.faces().clone();
    Ok(Arc::new(LineEncoder { faces }))
}

impl Encoder for LineEncoder {
    #[inline(always)]
    fn write(&self, _: &Board, mut hands: Hands, out: &mut Vec<u8>) {
        match hands.sets().filter(|sets| sets.deck.has_short_codes) {
            Some(sets) if sets.deck.words.len() == 1 => write_sets::<1>(sets, out),
            Some(sets) if sets.deck.words.len() <= MOST_WORDS => {
                write_sets::<MOST_WORDS>(sets, out)
            }
            _ => {
                hands.deal().write_line(&self.faces, out);
                out.push(b'\n');
            }
        }
    }
}

/// Appends a line straight from sets of bits. The deck has at most `WORDS` words, which is a power
/// of two, so that a masked place needs no bounds check. With one, the loop over them falls away.
#[inline(always)]
fn write_sets<const WORDS: usize>(sets: DealtSets, out: &mut Vec<u8>) {
    /// A code and the space after it.
    const CARD_BYTES: usize = 3;
    let room = WORDS * ROOM_A_WORD;
    // Four bytes are copied at a time, and the next copy overwrites the last of them.
    let start = out.len();
    out.resize(start + room + 4, 0);
    let line = &mut out[start..][..room + 4];
    let mut end = 0;
    for hand in 0..sets.hands {
        let hand_start = end;
        for (mut bits, word) in sets.hand(hand).take(WORDS) {
            while bits != 0 {
                line[end % room..][..4]
                    .copy_from_slice(&word.codes[bits.trailing_zeros() as usize]);
                bits &= bits - 1;
                end += CARD_BYTES;
            }
        }
        if end == hand_start {
            line[end % room..][..2].copy_from_slice(b"- ");
            end += 2;
        }
        line[end % room..][..2].copy_from_slice(b"| ");
        end += 2;
    }
    out.truncate(start + end - " | ".len());
    out.push(b'\n');
}
