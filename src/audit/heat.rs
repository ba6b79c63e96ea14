//! How often each card came at each place, against what is fair.

use std::ops::Range;

use itertools::iproduct;

use super::tally::{Matrix, Tally, each_alone};
use crate::text::Text;

/// How often each card came to each position, or to each hand, against a fair share.
#[derive(Debug, Clone)]
pub struct Heat {
    pub cards: usize,
    /// Tells what the rows and the columns of its map are.
    pub axes: Text,
    deals: u64,
    /// By card and position.
    placed: Matrix,
    /// Each place is some positions in the order of dealing.
    places: Vec<Vec<usize>>,
}

impl Heat {
    /// By position where the order of dealing is known, and else by hand.
    pub(super) fn new(tally: &Tally, knows_order: bool) -> Self {
        let (axes, places) = match knows_order {
            true => (Text::HeatByPosition, each_alone(tally.dealt)),
            false => (Text::HeatByHand, tally.hands.clone()),
        };
        Self {
            cards: tally.cards,
            axes,
            deals: tally.deals,
            placed: tally.placed.clone(),
            places,
        }
    }

    pub fn places(&self) -> usize {
        self.places.len()
    }

    /// The share of all deals in which this card came to this position, and a fair dealer's.
    pub fn share(&self, card: usize, place: usize) -> [f64; 2] {
        let fair = 1.0 / self.cards as f64;
        let (seen, expected) = self.seen_and_expected(card..card + 1, place..place + 1);
        [fair * seen / expected, fair]
    }

    /// How much too often these cards came to these places, as a share of what is fair.
    pub fn excess(&self, cards: Range<usize>, places: Range<usize>) -> f64 {
        let (seen, expected) = self.seen_and_expected(cards, places);
        seen / expected - 1.0
    }

    fn seen_and_expected(&self, cards: Range<usize>, places: Range<usize>) -> (f64, f64) {
        let places = self.places[places].iter();
        let fair = |place: &Vec<usize>| self.deals as f64 * place.len() as f64 / self.cards as f64;
        let expected = places.clone().map(fair).sum::<f64>() * cards.len() as f64;
        let cells = iproduct!(cards, places.flatten().copied());
        let seen = cells.map(|cell| self.placed[cell]).sum::<u64>() as f64;
        (seen, expected)
    }

    /// How many standard deviations too often these cards came to these places.
    ///
    /// It is the signed root of the deviance, which is close to normal even for small counts.
    pub fn surprise(&self, cards: Range<usize>, places: Range<usize>) -> f64 {
        let (seen, expected) = self.seen_and_expected(cards, places);
        let mut half_deviance = expected - seen;
        if seen > 0.0 {
            half_deviance += seen * (seen / expected).ln();
        }
        let root = (2.0 * half_deviance.max(0.0)).sqrt();
        root.copysign(seen - expected)
    }
}
