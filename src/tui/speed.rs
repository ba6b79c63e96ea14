//! How fast the screens play.

use std::time::Duration;

use super::action::Direction;

const USUAL: u8 = 3;
const FASTEST: u8 = 7;
const SLOWEST_SECONDS_A_CARD: f32 = 3.0;
const USUAL_SECONDS_A_DEAL: f32 = 16.0;
const FASTEST_SECONDS_A_DEAL: f32 = 1.0;
/// Shorter deals keep this one's pace, or they would crawl.
const SHORTEST_DEAL: usize = 20;

/// The first cards ever played are slow enough to read. The pace then picks up to the usual one.
const OPENING_SECONDS_A_CARD: f32 = 2.0;
const OPENING_SECONDS: f32 = 7.0;
const PICKING_UP_SECONDS: f32 = 5.0;
/// A step that is asked for by key is there to be watched.
pub const WATCHED_SECONDS_A_CARD: f32 = 1.0;

/// How fast cards are dealt: from a card in three seconds to a deal in one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Speed {
    /// Nobody has set it, and the table has played for this long.
    Unset(Duration),
    /// A level from 0, the slowest.
    Set(u8),
}

impl Speed {
    pub const OPENING: Self = Self::Unset(Duration::ZERO);
    pub const STEADY: Self = Self::Unset(Duration::MAX);

    /// After the table has played on for so long.
    pub fn after(self, elapsed: Duration) -> Self {
        match self {
            Self::Unset(played) => Self::Unset(played.saturating_add(elapsed)),
            Self::Set(_) => self,
        }
    }

    /// As it is once the slow opening is over.
    pub fn past_opening(self) -> Self {
        self.after(Duration::MAX)
    }

    /// The nearest level that is slower or faster, or else the same speed.
    pub fn changed(self, direction: Direction, cards_in_deal: usize) -> Self {
        let now = self.seconds_a_card(cards_in_deal);
        let mut levels = (0..=FASTEST).map(Self::Set);
        let nearest = match direction {
            Direction::Back => levels.rfind(|level| level.seconds_a_card(cards_in_deal) > now),
            Direction::Forward => levels.find(|level| level.seconds_a_card(cards_in_deal) < now),
        };
        nearest.unwrap_or(self)
    }

    /// While a deal plays.
    pub fn seconds_a_card(self, cards_in_deal: usize) -> f32 {
        let cards = cards_in_deal.max(SHORTEST_DEAL) as f32;
        let usual = USUAL_SECONDS_A_DEAL / cards;
        // Equal shares of the way change the speed by the same factor.
        let towards = |limit: f32, share: f32| usual * (limit / usual).powf(share);
        match self {
            Self::Unset(played) => {
                let picked_up = (played.as_secs_f32() - OPENING_SECONDS) / PICKING_UP_SECONDS;
                towards(OPENING_SECONDS_A_CARD, 1.0 - picked_up.clamp(0.0, 1.0))
            }
            Self::Set(level) if level < USUAL => {
                let share = f32::from(USUAL - level) / f32::from(USUAL);
                towards(SLOWEST_SECONDS_A_CARD, share)
            }
            Self::Set(level) => {
                let share = f32::from(level - USUAL) / f32::from(FASTEST - USUAL);
                towards(FASTEST_SECONDS_A_DEAL / cards, share)
            }
        }
    }

    /// For a single step.
    pub fn seconds_a_step(self, cards_in_deal: usize) -> f32 {
        match self {
            Self::Unset(_) => WATCHED_SECONDS_A_CARD,
            Self::Set(_) => self.seconds_a_card(cards_in_deal),
        }
    }
}
