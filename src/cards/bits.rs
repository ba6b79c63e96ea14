//! A bit for each card of a deck, twins included, so that a hand is a few words.

use itertools::Itertools;

use super::{Card, CardCounts, CardOrder, MAX_NAMES, WORD_BITS};

/// Where the bits of a deck's cards lie. Bit 64 is the lowest of the second word.
#[derive(Debug, Clone)]
pub(crate) struct CardBits {
    copies: CardCounts,
    /// The bit of each card's first copy, by card id.
    first: [u16; MAX_NAMES],
    /// How far each copy lies from the one before it.
    stride: usize,
    words: usize,
}

/// Every copy of some cards.
#[derive(Debug, Clone)]
pub(crate) struct CardMask {
    pub cards: Vec<Card>,
    /// Each word that holds any of them, with their bits in it.
    pub words: Vec<(usize, u64)>,
}

impl CardBits {
    /// The sorted deck, bit after bit.
    pub fn in_a_row(deck: &[Card], order: &CardOrder) -> Self {
        let mut sorted = deck.to_vec();
        order.sort(&mut sorted);
        let mut first = [0; MAX_NAMES];
        for (bit, card) in sorted.iter().enumerate().rev() {
            first[card.id()] = bit as u16;
        }
        Self {
            copies: CardCounts::of(deck),
            first,
            stride: 1,
            words: deck.len().div_ceil(WORD_BITS),
        }
    }

    /// For French cards: each word is one pack, with every card at its id.
    pub fn in_packs(deck: &[Card]) -> Self {
        let copies = CardCounts::of(deck);
        Self {
            words: copies.most(),
            copies,
            first: std::array::from_fn(|id| id as u16),
            stride: WORD_BITS,
        }
    }

    pub fn words(&self) -> usize {
        self.words
    }

    /// `None` if the deck has no such copy. They count from 0.
    #[inline]
    pub fn bit(&self, card: Card, copy: usize) -> Option<usize> {
        let bit = usize::from(self.first[card.id()]) + copy * self.stride;
        (copy < self.copies.get(card)).then_some(bit)
    }

    /// Gives the bit of a card's next copy each time that it is called.
    #[inline]
    pub fn copy_by_copy(&self) -> impl FnMut(&Card) -> Option<usize> {
        let mut seen = CardCounts::of([]);
        move |&card| self.bit(card, seen.add(card))
    }

    pub fn mask(&self, cards: Vec<Card>) -> CardMask {
        let mut words = vec![0; self.words];
        for &card in &cards {
            for bit in (0..).map_while(|copy| self.bit(card, copy)) {
                words[bit / WORD_BITS] |= 1 << (bit % WORD_BITS);
            }
        }
        let words = words.into_iter().enumerate();
        CardMask {
            cards,
            words: words.filter(|&(_, bits)| bits != 0).collect_vec(),
        }
    }
}
