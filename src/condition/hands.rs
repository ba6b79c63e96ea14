//! The hands of many deals, as bits.

use crate::cards::{Card, CardBits, CardCounts, CardMask, CardOrder, Faces, WORD_BITS};
use crate::dealing::Deal;
use crate::dealing::lanes::{LANES, Lanes};
use crate::game::{Game, HandOrPart};

/// Where conditions keep a game's cards. French ones lie a pack to a word, so that one mask serves
/// every word.
pub(crate) fn card_bits(game: &Game) -> CardBits {
    match game.faces() {
        Faces::French => CardBits::in_packs(game.deck()),
        Faces::Named(_) => CardBits::in_a_row(game.deck(), &CardOrder::as_listed()),
    }
}

/// Each copy of a card has a bit of its own, whoever holds it, so that sections are joined by `|`.
#[derive(Clone)]
pub(crate) struct HandBits {
    pub card_bits: CardBits,
    section_count: usize,
    /// Word after word, and in each, section after section.
    bits: Vec<Lanes<u64>>,
}

impl HandBits {
    pub fn new(game: &Game) -> Self {
        let card_bits = card_bits(game);
        let section_count = game.sections().len();
        Self {
            bits: vec![[0; LANES]; card_bits.words() * section_count],
            card_bits,
            section_count,
        }
    }

    pub fn words(&self) -> usize {
        self.card_bits.words()
    }

    /// From a dealer that has the same [`CardBits`].
    pub fn copy_from(&mut self, sets: &[Lanes<u64>]) {
        self.bits.copy_from_slice(sets);
    }

    /// A section's cards in one word.
    #[inline(always)]
    pub fn row_mut(&mut self, section: usize, word: usize) -> &mut Lanes<u64> {
        &mut self.bits[word * self.section_count + section]
    }

    pub fn put(&mut self, lane: usize, deal: &Deal, game: &Game) {
        let cards_of = |section: HandOrPart| {
            let hand = deal.hand(section.hand).unwrap_or_default();
            &hand[game.span_of(section, hand.len())]
        };
        self.put_sections(lane, game.sections().into_iter().map(cards_of));
    }

    /// Sections and copies that the game does not have are left out.
    pub fn put_sections<'a>(&mut self, lane: usize, sections: impl Iterator<Item = &'a [Card]>) {
        for bits in &mut self.bits {
            bits[lane] = 0;
        }
        let mut seen = CardCounts::of([]);
        for (section, cards) in sections.take(self.section_count).enumerate() {
            for &card in cards {
                if let Some(bit) = self.card_bits.bit(card, seen.add(card)) {
                    self.set(lane, section, bit);
                }
            }
        }
    }

    pub fn clear(&mut self) {
        self.bits.fill([0; LANES]);
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, section: usize, bit: usize) {
        self.row_mut(section, bit / WORD_BITS)[lane] |= 1 << (bit % WORD_BITS);
    }

    /// One word of several sections taken as one.
    #[inline(always)]
    pub fn joined(&self, sections: &[usize], word: usize) -> Lanes<u64> {
        let mut joined = [0; LANES];
        for section in sections {
            let bits = &self.bits[word * self.section_count + section];
            for lane in 0..LANES {
                joined[lane] |= bits[lane];
            }
        }
        joined
    }

    /// How many of these French cards the sections hold.
    #[inline(always)]
    pub fn count(&self, sections: &[usize], cards: u64) -> Lanes<i64> {
        let mut counts = [0; LANES];
        for word in 0..self.words() {
            self.add_count(&mut counts, sections, word, cards);
        }
        counts
    }

    /// How many of these cards of any deck the sections hold.
    #[inline(always)]
    pub fn count_in(&self, sections: &[usize], cards: &CardMask) -> Lanes<i64> {
        let mut counts = [0; LANES];
        for &(word, bits) in &cards.words {
            self.add_count(&mut counts, sections, word, bits);
        }
        counts
    }

    #[inline(always)]
    fn add_count(&self, counts: &mut Lanes<i64>, sections: &[usize], word: usize, bits: u64) {
        let held = self.joined(sections, word);
        for lane in 0..LANES {
            counts[lane] += i64::from((held[lane] & bits).count_ones());
        }
    }
}
