//! Where the order of a hand's cards matters in play.

use super::{Game, Hand, Layout};

impl Game {
    /// Whether each card's place in its hand matters. In a hand that has parts, it only matters
    /// which part a card is in, such as the flop or the turn.
    pub(crate) fn has_full_order(&self) -> bool {
        match self.layout() {
            Layout::Columns => true,
            // Hold'em shows its hands as they were dealt, but that is only for the eye.
            Layout::Oval => false,
            Layout::Seats | Layout::Compass => self.own_sort().is_none(),
        }
    }

    pub(crate) fn has_order_in_play(&self) -> bool {
        self.has_full_order() || self.hands().iter().any(Hand::has_parts)
    }
}
