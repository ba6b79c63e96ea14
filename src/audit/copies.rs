//! Turns the cards of a deal into indices of the deck, in which twins differ.

use rand::rngs::Xoshiro256PlusPlus;

use rand::{Rng, SeedableRng};

use crate::cards::{Card, MAX_NAMES};
use crate::dealing::take_pick;
use crate::game::DeckIndex;

#[derive(Clone)]
pub struct Copies {
    /// For each face, its indices in the deck.
    by_face: Vec<Vec<DeckIndex>>,
    /// Twins cannot be told apart, so they are numbered at random. A fair deal stays exactly fair.
    numbering: Option<Xoshiro256PlusPlus>,
    deck_size: usize,
}

impl Copies {
    pub fn of(deck: &[Card]) -> Self {
        let faces = deck.iter().map(|card| card.id() + 1).max().unwrap_or(0);
        let mut by_face = vec![Vec::new(); faces];
        for (index, card) in (0..).zip(deck) {
            by_face[card.id()].push(index);
        }
        let has_twins = by_face.iter().any(|copies| copies.len() > 1);
        Self {
            by_face,
            numbering: has_twins.then(|| Xoshiro256PlusPlus::seed_from_u64(0)),
            deck_size: deck.len(),
        }
    }

    /// The indices of each face of the deck. They are in its order until a deal is numbered.
    pub fn twins(&self) -> Vec<Vec<usize>> {
        let faces = self.by_face.iter().filter(|copies| !copies.is_empty());
        let mut twins: Vec<Vec<usize>> = faces
            .map(|copies| copies.iter().map(|&index| index.into()).collect())
            .collect();
        twins.sort();
        twins
    }

    /// Each card's index, followed by the indices that are left over. `None` if the deck lacks a card.
    pub fn indices_of(&mut self, cards: &[Card]) -> Option<Vec<DeckIndex>> {
        if let Some(generator) = &mut self.numbering {
            for copies in &mut self.by_face {
                // For so few, a general shuffle takes longer to start than to run.
                for last in 1..copies.len() {
                    copies.swap(last, take_pick(&mut generator.next_u64(), last + 1));
                }
            }
            *generator = reseeded(generator, cards);
        }
        let mut indices = vec![0; cards.len()];
        let mut used = [0_u16; MAX_NAMES];
        for (index, card) in indices.iter_mut().zip(cards) {
            let copy = usize::from(used[card.id()]);
            *index = *self.by_face.get(card.id())?.get(copy)?;
            used[card.id()] += 1;
        }
        if cards.len() < self.deck_size {
            let faces = self.by_face.iter().zip(used);
            indices.extend(faces.flat_map(|(copies, used)| &copies[used.into()..]));
        }
        Some(indices)
    }
}

/// The deals so far seed the numbering of the next. One fixed sequence would add the same luck to
/// every audit of a deck, good or bad, and a fresh seed would give one file two verdicts.
fn reseeded(generator: &mut Xoshiro256PlusPlus, cards: &[Card]) -> Xoshiro256PlusPlus {
    const BASE: u64 = MAX_NAMES as u64 + 1;
    let add = |seed: u64, card: &Card| seed.wrapping_mul(BASE).wrapping_add(card.id() as u64);
    Xoshiro256PlusPlus::seed_from_u64(cards.iter().fold(generator.next_u64(), add))
}
