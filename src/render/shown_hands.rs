//! Which hands a deal shows, so that a pupil sees only their own.

use itertools::Itertools;

use crate::cards::Card;
use crate::dealing::Deal;
use crate::game::{Game, MAX_HANDS, Role};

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

    /// What those seats see on the table, where an open pile such as hold'em's board is everybody's.
    pub fn on_table(self, game: &Game) -> Self {
        let hands = game.hands().iter().enumerate();
        let seen = hands.filter(|&(hand, rules)| self.has(hand) || rules.role == Role::Open);
        let seen: Vec<usize> = seen.map(|(hand, _)| hand).collect();
        match seen.len() == game.hands().len() {
            true => Self::ALL,
            false => Self::only(&seen),
        }
    }

    pub fn hides_any(self) -> bool {
        self != Self::ALL
    }

    /// As `--seats` takes them.
    pub fn numbers(self) -> String {
        let hands = (0..MAX_HANDS).filter(|&hand| self.has(hand));
        hands.map(|hand| hand + 1).join(",")
    }

    /// Each hand that is shown, with its place in the deal.
    pub fn of(self, deal: &Deal) -> impl Iterator<Item = (usize, &[Card])> {
        deal.hands()
            .enumerate()
            .filter(move |&(hand, _)| self.has(hand))
    }
}
