//! What each bit of a sorted deck stands for.

use super::{Card, CardOrder, Faces, WORD_BITS};

/// The way back from [`CardBits::in_a_row`](super::CardBits::in_a_row).
#[derive(Debug, Clone)]
pub(crate) struct SortedDeck {
    pub words: Vec<SortedWord>,
    /// Whether every code is two bytes long. If not, the words hold no codes.
    pub has_short_codes: bool,
}

/// By a bit's place in its word.
#[derive(Debug, Clone)]
pub(crate) struct SortedWord {
    pub cards: [Card; WORD_BITS],
    /// Each is followed by two spaces.
    pub codes: [[u8; 4]; WORD_BITS],
}

impl SortedDeck {
    pub fn new(deck: &[Card], order: &CardOrder, faces: &Faces) -> Self {
        let mut sorted = deck.to_vec();
        order.sort(&mut sorted);
        let word_of = |cards: &[Card]| {
            let mut word = SortedWord {
                cards: [Card::FILLER; WORD_BITS],
                codes: [[b' '; 4]; WORD_BITS],
            };
            word.cards[..cards.len()].copy_from_slice(cards);
            for (padded, &card) in word.codes.iter_mut().zip(cards) {
                if let &[first, second] = faces.code(card).as_bytes() {
                    *padded = [first, second, b' ', b' '];
                }
            }
            word
        };
        Self {
            words: sorted.chunks(WORD_BITS).map(word_of).collect(),
            has_short_codes: deck.iter().all(|&card| faces.code(card).len() == 2),
        }
    }
}

impl SortedWord {
    /// Puts the cards of these bits at the start of `hand`, and returns the rest of it.
    #[inline(always)]
    pub fn lay_out<'a>(&self, mut bits: u64, hand: &'a mut [Card]) -> &'a mut [Card] {
        let (own, rest) = hand.split_at_mut(hand.len().min(bits.count_ones() as usize));
        for card in own {
            *card = self.cards[bits.trailing_zeros() as usize % WORD_BITS];
            bits &= bits.wrapping_sub(1);
        }
        rest
    }
}
