//! The landlord rule: a player takes the bottom cards, which stay listed as well.

use super::{Deal, SetupError};
use crate::cards::Card;
use crate::game::Game;

/// Two places among a game's hands.
#[derive(Debug, Clone, Copy)]
pub struct Landlord {
    pub hand: usize,
    pub bottom: usize,
}

impl Landlord {
    /// `player` counts from 1.
    pub fn new(game: &Game, player: usize) -> Result<Self, SetupError> {
        let name = game.name().to_owned();
        let Some(bottom) = game.bottom() else {
            return Err(SetupError::NoBottom { player, game: name });
        };
        let index = player.checked_sub(1);
        let hand = index.and_then(|index| game.players().nth(index));
        let players = game.players().count();
        let hand = hand.ok_or(SetupError::Landlord {
            player,
            game: name,
            players,
        })?;
        Ok(Self { hand, bottom })
    }

    /// Adds the bottom cards after the landlord's own.
    pub fn apply(self, deal: &mut Deal) {
        deal.copy_hand_into(self.bottom, self.hand);
    }

    /// The deal as it was before.
    pub fn undo(self, deal: &Deal) -> Deal {
        let mut hands: Vec<Vec<Card>> = deal.hands().map(<[Card]>::to_vec).collect();
        for card in deal.hand(self.bottom).unwrap_or_default() {
            if let Some(place) = hands[self.hand].iter().rposition(|held| held == card) {
                hands[self.hand].remove(place);
            }
        }
        Deal::from_hands(hands)
    }
}
