//! The hands of many deals, as bits.

use crate::cards::{Card, CardCounts, FACES};
use crate::dealing::Deal;
use crate::dealing::lanes::{LANES, Lanes};

/// A card's bit is at its id. Twins lie in layers: the deal's second A♠ is in the second layer,
/// whoever holds it, so that hands are joined by `|`.
#[derive(Clone)]
pub(super) struct HandBits {
    hands: usize,
    /// Layer after layer, and in each, hand after hand.
    bits: Vec<Lanes<u64>>,
}

impl HandBits {
    pub fn new(deck: &[Card], hands: usize) -> Self {
        let counts = CardCounts::of(deck);
        let layers = Card::all().map(|card| counts.get(card)).max().unwrap_or(1);
        Self {
            hands,
            bits: vec![[0; LANES]; layers * hands],
        }
    }

    pub fn layers(&self) -> usize {
        self.bits.len() / self.hands
    }

    /// For a deck without twins.
    pub fn copy_from(&mut self, hands: &[Lanes<u64>]) {
        self.bits[..hands.len()].copy_from_slice(hands);
    }

    /// Hands and copies that the game does not have are left out.
    pub fn put(&mut self, lane: usize, deal: &Deal) {
        for bits in &mut self.bits {
            bits[lane] = 0;
        }
        let mut seen = [0; FACES];
        for (hand, cards) in deal.hands().take(self.hands).enumerate() {
            for card in cards {
                if let Some(bits) = self.bits.get_mut(seen[card.id()] * self.hands + hand) {
                    bits[lane] |= 1 << card.id();
                }
                seen[card.id()] += 1;
            }
        }
    }

    /// One layer of several hands taken as one.
    #[inline(always)]
    pub fn joined(&self, hands: &[usize], layer: usize) -> Lanes<u64> {
        let mut joined = [0; LANES];
        for hand in hands {
            let bits = &self.bits[layer * self.hands + hand];
            for lane in 0..LANES {
                joined[lane] |= bits[lane];
            }
        }
        joined
    }

    /// How many of these cards the hands hold.
    #[inline(always)]
    pub fn count(&self, hands: &[usize], cards: u64) -> Lanes<i64> {
        let mut counts = [0; LANES];
        for layer in 0..self.layers() {
            let held = self.joined(hands, layer);
            for lane in 0..LANES {
                counts[lane] += i64::from((held[lane] & cards).count_ones());
            }
        }
        counts
    }
}
