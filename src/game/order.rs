//! Where the order of a hand's cards matters in play.

use super::{Game, Hand, Layout};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OrderInPlay {
    None,
    /// Only which part a card is in, such as the flop or the turn.
    ByPart,
    Full,
}

impl Game {
    pub(crate) fn order_in_play(&self, hand: &Hand) -> OrderInPlay {
        match self.layout() {
            _ if hand.has_parts() => OrderInPlay::ByPart,
            Layout::Columns => OrderInPlay::Full,
            // Hold'em shows its hands as they were dealt, but that is only for the eye.
            Layout::Oval => OrderInPlay::None,
            _ if self.own_sort().is_none() => OrderInPlay::Full,
            Layout::Seats | Layout::Compass => OrderInPlay::None,
        }
    }

    pub(crate) fn has_order_in_play(&self) -> bool {
        let mut hands = self.hands().iter();
        hands.any(|hand| self.order_in_play(hand) != OrderInPlay::None)
    }
}
