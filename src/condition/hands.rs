//! The hands of many deals, as bits.

use std::ops::Range;

use crate::cards::{Card, CardCounts, FACES};
use crate::dealing::Deal;
use crate::dealing::lanes::{LANES, Lanes};
use crate::game::Game;

/// A card's bit is at its id. Twins lie in layers: the deal's second A♠ is in the second layer,
/// whoever holds it, so that sections are joined by `|`.
#[derive(Clone)]
pub(crate) struct HandBits {
    /// Each section's hand, and where it lies in that.
    spans: Vec<(usize, Range<usize>)>,
    /// Layer after layer, and in each, section after section.
    bits: Vec<Lanes<u64>>,
}

impl HandBits {
    pub fn new(game: &Game) -> Self {
        let counts = CardCounts::of(game.deck());
        let layers = Card::all().map(|card| counts.get(card)).max().unwrap_or(1);
        let sections = game.sections();
        Self {
            bits: vec![[0; LANES]; layers * sections.len()],
            spans: sections
                .into_iter()
                .map(|section| (section.hand, game.span_of(section, usize::MAX)))
                .collect(),
        }
    }

    pub fn layers(&self) -> usize {
        self.bits.len() / self.spans.len()
    }

    /// For a deck without twins.
    pub fn copy_from(&mut self, sections: &[Lanes<u64>]) {
        self.bits[..sections.len()].copy_from_slice(sections);
    }

    /// A section's cards in one layer.
    #[inline(always)]
    pub fn row_mut(&mut self, section: usize, layer: usize) -> &mut Lanes<u64> {
        &mut self.bits[layer * self.spans.len() + section]
    }

    pub fn put(&mut self, lane: usize, deal: &Deal) {
        let cards_of = |(hand, span): &(usize, Range<usize>)| {
            let cards = deal.hand(*hand).unwrap_or_default();
            &cards[span.start.min(cards.len())..span.end.min(cards.len())]
        };
        let sections: Vec<&[Card]> = self.spans.iter().map(cards_of).collect();
        self.put_sections(lane, sections.into_iter());
    }

    /// Sections and copies that the game does not have are left out.
    pub fn put_sections<'a>(&mut self, lane: usize, sections: impl Iterator<Item = &'a [Card]>) {
        for bits in &mut self.bits {
            bits[lane] = 0;
        }
        let per_layer = self.spans.len();
        let mut seen = [0; FACES];
        for (section, cards) in sections.take(per_layer).enumerate() {
            for card in cards {
                if let Some(bits) = self.bits.get_mut(seen[card.id()] * per_layer + section) {
                    bits[lane] |= 1 << card.id();
                }
                seen[card.id()] += 1;
            }
        }
    }

    /// One layer of several sections taken as one.
    #[inline(always)]
    pub fn joined(&self, sections: &[usize], layer: usize) -> Lanes<u64> {
        let mut joined = [0; LANES];
        for section in sections {
            let bits = &self.bits[layer * self.spans.len() + section];
            for lane in 0..LANES {
                joined[lane] |= bits[lane];
            }
        }
        joined
    }

    /// How many of these cards the sections hold.
    #[inline(always)]
    pub fn count(&self, sections: &[usize], cards: u64) -> Lanes<i64> {
        let mut counts = [0; LANES];
        for layer in 0..self.layers() {
            let held = self.joined(sections, layer);
            for lane in 0..LANES {
                counts[lane] += i64::from((held[lane] & cards).count_ones());
            }
        }
        counts
    }
}
