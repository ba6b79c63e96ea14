//! Exactly even picks from ChaCha20, several to a word.
//!
//! The batching is from Brackett-Rozinsky and Lemire, "Batched Ranged Random Integer Generation".

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use super::{DealNumber, Seed};

pub(super) const WORDS_PER_BLOCK: usize = 8;
/// A page holds one block of each of this many neighbouring deals.
const BLOCKS_PER_PAGE: usize = 8;
/// Enough streams for nearly every `retry` deal to find its pages kept from the deal before.
const PAGES_KEPT: usize = 64;
/// A run's ranges multiply to at most this, so that fewer than 1 word in 256 is rejected.
const MAX_PRODUCT: u64 = 1 << 56;

/// Neighbouring ranges, `top` downwards, that are picked from one word.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Run {
    pub top: usize,
    pub len: usize,
    product: u64,
    /// 2^64 mod `product`.
    pub threshold: u64,
}

impl Run {
    fn new(top: usize, len: usize, product: u64) -> Self {
        Self {
            top,
            len,
            product,
            threshold: product.wrapping_neg() % product,
        }
    }

    pub fn single(range: usize) -> Self {
        Self::new(range, 1, range as u64)
    }

    /// Whether the word gives every outcome the same chance. The product is what all the picks
    /// would leave of it, so this is known before any is made.
    pub fn accepts(&self, word: u64) -> bool {
        word.wrapping_mul(self.product) >= self.threshold
    }

    /// Cuts the ranges `top` down to 1 into the longest runs.
    pub fn all_from(mut top: usize) -> Vec<Self> {
        let mut runs = Vec::new();
        while top > 0 {
            let mut len = 0;
            let mut product = 1;
            while len < top && product <= MAX_PRODUCT / (top - len) as u64 {
                product *= (top - len) as u64;
                len += 1;
            }
            runs.push(Self::new(top, len, product));
            top -= len;
        }
        runs
    }
}

/// Takes one pick from `word`, and leaves the rest of the word for the next.
#[inline]
pub(crate) fn take_pick(word: &mut u64, range: usize) -> usize {
    let product = u128::from(*word) * range as u128;
    *word = product as u64;
    (product >> 64) as usize
}

/// What random words are for. Each use has a key of its own, so that none disturbs another.
#[derive(Debug, Clone, Copy)]
pub(crate) enum KeyUse {
    Deals,
    /// A condition's `rnd`.
    Dice,
    DirectDeals,
}

pub(super) fn key_of(seed: &Seed, key_use: KeyUse) -> [u8; 32] {
    let label = match key_use {
        KeyUse::Deals => "card-table/1:",
        KeyUse::Dice => "card-table/rnd/1:",
        KeyUse::DirectDeals => "card-table/direct:",
    };
    let key = Sha256::new()
        .chain_update(label)
        .chain_update(seed.as_str());
    key.finalize().into()
}

type Block = [[u8; 8]; WORDS_PER_BLOCK];

#[derive(Clone, Default)]
struct Page {
    /// The stream, and the first block.
    place: Option<(u64, u64)>,
    blocks: [Block; BLOCKS_PER_PAGE],
}

/// The words of one deal after another.
#[derive(Clone)]
pub(crate) struct Words {
    key: [u8; 32],
    pages: Vec<Page>,
    /// The deal's block in every stream.
    counter: u64,
    next: u64,
}

impl Words {
    pub fn new(seed: &Seed) -> Self {
        Self::for_use(seed, KeyUse::Deals)
    }

    pub fn for_use(seed: &Seed, key_use: KeyUse) -> Self {
        Self {
            key: key_of(seed, key_use),
            pages: Vec::new(),
            counter: 0,
            next: 0,
        }
    }

    pub fn start(&mut self, number: DealNumber) {
        self.counter = number.get() - 1;
        self.next = 0;
    }

    /// A number from 0 to `range` − 1, from a word of its own.
    #[inline]
    pub fn pick(&mut self, range: usize) -> usize {
        take_pick(&mut self.for_run(&Run::single(range)), range)
    }

    /// The next word that the run accepts.
    #[inline]
    pub fn for_run(&mut self, run: &Run) -> u64 {
        loop {
            let word = self.next_word();
            if run.accepts(word) {
                return word;
            }
        }
    }

    #[inline]
    pub fn next_word(&mut self) -> u64 {
        let stream = self.next / WORDS_PER_BLOCK as u64;
        let in_block = self.next as usize % WORDS_PER_BLOCK;
        self.next += 1;
        u64::from_le_bytes(self.block(stream)[in_block])
    }

    #[inline]
    fn block(&mut self, stream: u64) -> &Block {
        let in_page = self.counter as usize % BLOCKS_PER_PAGE;
        let place = (stream, self.counter - in_page as u64);
        let slot = stream as usize % PAGES_KEPT;
        let kept = self.pages.get(slot).and_then(|page| page.place);
        if kept != Some(place) {
            self.load(slot, place);
        }
        &self.pages[slot].blocks[in_page]
    }

    #[cold]
    fn load(&mut self, slot: usize, (stream, counter): (u64, u64)) {
        if self.pages.len() <= slot {
            self.pages.resize(slot + 1, Page::default());
        }
        let mut cipher = ChaCha20Rng::from_seed(self.key);
        cipher.set_stream(stream);
        cipher.set_block_pos(counter);
        let page = &mut self.pages[slot];
        cipher.fill_bytes(page.blocks.as_flattened_mut().as_flattened_mut());
        page.place = Some((stream, counter));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_7_gives_the_documented_key_word_and_picks() {
        let mut words = Words::new(&Seed::from(7));
        assert_eq!(words.key[..4], [0x19, 0x40, 0x80, 0xae]);
        let mut word = words.next_word();
        assert_eq!(word, 0xe920_f817_952c_e9b8);
        assert_eq!(
            [52, 51, 50, 49].map(|range| take_pick(&mut word, range)),
            [47, 18, 3, 20]
        );
    }

    #[test]
    fn runs_of_52_cards_start_where_documented() {
        let tops: Vec<usize> = Run::all_from(52).iter().map(|run| run.top).collect();
        assert_eq!(tops, [52, 42, 32, 21, 6]);
    }

    #[test]
    fn seed_42_deal_4_rejects_a_word() {
        let mut words = Words::new(&Seed::from(42));
        words.start(DealNumber::new(4).unwrap());
        for run in Run::all_from(52) {
            words.for_run(&run);
        }
        assert_eq!(words.next, 6);
    }
}
