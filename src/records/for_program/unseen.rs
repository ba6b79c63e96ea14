//! Notices the cards that never come, where deals list only part of a deck that nobody named.
//!
//! Such deals fit any larger deck too, so those cards are either bias or no part of the deck.

use crate::cards::Card;
use crate::records::judge::{DealShape, Lack};

/// They are taken for a sign only if chance would do that less often than this.
const TOO_UNLIKELY: f64 = 1e-3;

pub struct UnseenCards {
    cards: Vec<Card>,
    drawn: usize,
}

impl UnseenCards {
    pub fn new(shape: &DealShape) -> Self {
        let mut cards = shape.game.faces().all().collect::<Vec<Card>>();
        cards.retain(|&card| shape.counts.get(card) > 0);
        Self { cards, drawn: 0 }
    }

    pub fn add(&mut self, drawn: &[Card]) {
        self.drawn += drawn.len();
        self.cards.retain(|card| !drawn.contains(card));
    }

    pub fn lack(&self, shape: &DealShape) -> Option<Lack> {
        let count = self.cards.len();
        let all = shape.deck().len() as f64;
        // There are fewer ways to choose the unseen cards than this.
        let choices = all.powi(count as i32);
        let chance = choices * (1.0 - count as f64 / all).powf(self.drawn as f64);
        let game = shape.game.name().to_owned();
        (chance < TOO_UNLIKELY).then_some(Lack { game, count })
    }
}
