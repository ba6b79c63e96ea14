//! Which hands a printed deal shows, so that a pupil sees only their own.

use itertools::Itertools;

use crate::cards::Card;
use crate::dealing::Deal;
use crate::game::{Game, Hand, MAX_HANDS, Seat};
use crate::i18n::is_name_of;
use crate::text::{Message, half_width, message};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ShownHands([bool; MAX_HANDS]);

impl ShownHands {
    pub const ALL: Self = Self([true; MAX_HANDS]);

    /// Hands as `--give` names them, with commas between. Seats' letters may run together: `NS`.
    pub fn parse(text: &str, game: &Game) -> Result<Self, Message> {
        let mut shown = [false; MAX_HANDS];
        let text: String = text.chars().map(half_width).collect();
        for name in text.split([',', '、']).map(str::trim) {
            let hands = hands_named(name, game).ok_or_else(|| {
                let count = game.hands().len();
                let names = game.hands().iter().map(Hand::name).join(", ");
                message!(GiveUnknownHand, game = game.name(), name, count, names)
            })?;
            hands.into_iter().for_each(|hand| shown[hand] = true);
        }
        Ok(Self(shown))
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

fn hands_named(name: &str, game: &Game) -> Option<Vec<usize>> {
    let is_translation = |hand: &Hand| is_name_of(name, hand.name());
    let translated = || game.hands().iter().position(is_translation);
    if let Some(hand) = game.hand_named(name).or_else(translated) {
        return Some(vec![hand]);
    }
    let letters = name.chars().filter(|c| !matches!(c, '-' | '/' | ' '));
    let seats = letters.map(|letter| game.hand_named(Seat::from_text(&letter.to_string())?.name()));
    seats
        .collect::<Option<Vec<usize>>>()
        .filter(|hands| !hands.is_empty())
}
