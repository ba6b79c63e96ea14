//! Whether hands were sorted before they were written down, which hides the order of dealing.

use std::hash::Hash;

use itertools::Itertools;
use statrs::function::factorial::ln_factorial;

use super::tally::Matrix;
use crate::cards::{Card, Faces};
use crate::dealing::Deal;
use crate::game::DeckIndex;

/// Hands as dealt give a half, and sorted ones 1.
pub(super) const MOST_AGREEMENT: f64 = 0.55;
/// So many deals settle it.
const MOST_DEALS: u64 = 1000;
/// The chance under which a hand is taken to have been put in groups.
const UNLIKELY_GROUPING: f64 = 1e-4;
/// If more than one deal in so many has such a hand, the file's writer groups them.
const DEALS_A_GROUPED: u64 = 20;

/// How often two cards in one hand stand the same way round as they did in another deal.
#[derive(Default)]
pub(super) struct Agreement {
    agreeing: f64,
    all: f64,
}

impl Agreement {
    /// `together` counts each card with the later cards of its hand.
    pub fn of(together: &Matrix, cards: usize) -> Self {
        let pairs = |count: u64| count as f64 * (count as f64 - 1.0) / 2.0;
        let mut agreement = Self::default();
        for (a, b) in (0..cards).flat_map(|a| (0..a).map(move |b| (a, b))) {
            agreement.agreeing += pairs(together[(a, b)]) + pairs(together[(b, a)]);
            agreement.all += pairs(together[(a, b)] + together[(b, a)]);
        }
        agreement
    }

    pub fn share(&self) -> f64 {
        self.agreeing / self.all.max(1.0)
    }

    /// Whether it is more than chance gives to a few deals.
    fn is_sure(&self) -> bool {
        self.share() > MOST_AGREEMENT && self.agreeing - self.all / 2.0 > 2.0 * self.all.sqrt()
    }
}

/// Watches each hand of one file on its own, since one file or one player may be sorted alone.
#[derive(Debug, Clone, Default)]
pub(super) struct Sortedness {
    by_hand: Vec<Matrix>,
    deals: u64,
    /// How many of the deals had a hand whose like cards lay together.
    grouped: u64,
}

/// Whether the cards of each kind lie together, which chance would hardly do.
fn is_grouped<Kind: Eq + Hash>(kinds: impl Iterator<Item = Kind>) -> bool {
    let runs = kinds.dedup_with_count().collect_vec();
    let ln_orders = |count: usize| ln_factorial(count as u64);
    let sizes = runs.iter().map(|&(size, _)| size);
    let ln_grouped = ln_orders(runs.len()) + sizes.clone().map(ln_orders).sum::<f64>();
    let is_unlikely = ln_grouped - ln_orders(sizes.sum()) < UNLIKELY_GROUPING.ln();
    is_unlikely && runs.iter().map(|(_, kind)| kind).all_unique()
}

impl Sortedness {
    /// `order` is every card in the order of dealing, and `hands` each hand's places in it.
    pub fn add(&mut self, order: &[DeckIndex], hands: &[Vec<usize>], deal: &Deal, faces: &Faces) {
        self.deals += 1;
        if self.deals > MOST_DEALS {
            return;
        }
        let has_groups = |hand: &[Card]| {
            let rank_or_name = |&card: &Card| faces.face(card).rank().ok_or(card);
            let suit = |&card: &Card| faces.face(card).suit();
            is_grouped(hand.iter().map(rank_or_name)) || is_grouped(hand.iter().map(suit))
        };
        self.grouped += u64::from(deal.hands().any(has_groups));
        self.by_hand
            .resize_with(hands.len(), || Matrix::new(order.len(), order.len()));
        for (together, hand) in self.by_hand.iter_mut().zip(hands) {
            together.add_pairs(&hand.iter().map(|&position| order[position]).collect_vec());
        }
    }

    pub fn finds_sorted(&self, cards: usize) -> bool {
        let is_sorted = |together| Agreement::of(together, cards).is_sure();
        self.grouped * DEALS_A_GROUPED > self.deals.min(MOST_DEALS)
            || self.by_hand.iter().any(is_sorted)
    }
}
