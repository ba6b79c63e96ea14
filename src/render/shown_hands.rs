//! Which hands a printed deal shows, so that a pupil sees only their own.

use crate::cards::Card;
use crate::dealing::Deal;
use crate::game::MAX_HANDS;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ShownHands([bool; MAX_HANDS]);

impl ShownHands {
    pub const ALL: Self = Self([true; MAX_HANDS]);

    pub fn only(hands: &[usize]) -> Self {
        Self(std::array::from_fn(|hand| hands.contains(&hand)))
    }

    pub fn has(self, hand: usize) -> bool {
        self.0[hand]
    }

    /// Each hand that is shown, with its place in the deal.
    pub fn of(self, deal: &Deal) -> impl Iterator<Item = (usize, &[Card])> {
        deal.hands()
            .enumerate()
            .filter(move |&(hand, _)| self.has(hand))
    }
}
