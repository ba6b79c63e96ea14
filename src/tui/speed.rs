//! How fast the screens play.

use super::action::Direction;

const USUAL: u8 = 3;
const FASTEST: u8 = 7;
const LECTURE_SECONDS_A_CARD: f32 = 3.0;
const USUAL_SECONDS_A_DEAL: f32 = 20.0;
const FASTEST_SECONDS_A_DEAL: f32 = 1.0;
/// Shorter deals keep this one's pace, or they would crawl.
const SHORTEST_DEAL: usize = 20;

/// How fast cards are dealt: from a card in three seconds to a deal in one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Speed(u8);

impl Default for Speed {
    fn default() -> Self {
        Self(USUAL)
    }
}

impl Speed {
    pub fn changed(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::Back => self.0.saturating_sub(1),
            Direction::Forward => FASTEST.min(self.0 + 1),
        })
    }

    /// Each step between the three fixed speeds is the same factor.
    pub fn seconds_a_card(self, cards_in_deal: usize) -> f32 {
        let cards = cards_in_deal.max(SHORTEST_DEAL) as f32;
        let usual = USUAL_SECONDS_A_DEAL / cards;
        let (limit, steps) = if self.0 < USUAL {
            (LECTURE_SECONDS_A_CARD, USUAL)
        } else {
            (FASTEST_SECONDS_A_DEAL / cards, FASTEST - USUAL)
        };
        usual * (limit / usual).powf(f32::from(self.0.abs_diff(USUAL)) / f32::from(steps))
    }
}
