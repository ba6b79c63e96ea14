//! Which cards of a sorted hand lie together: a suit, or a rank where the game sorts by rank.
//! Named cards go by their first tag, and by their colour.

use super::fan::Held;
use crate::cards::{AnyFace, Card, CardOrder, Faces, Suit};
use crate::game::{Game, Hand};

/// The four suits, the jokers, and a run of trumps.
const MOST_SUIT_GROUPS: usize = Suit::ALL.len() + 2;

pub struct Groups<'a> {
    order: Option<&'a CardOrder>,
    /// The deck in that order, cut into its groups.
    groups: Vec<Vec<Card>>,
}

impl<'a> Groups<'a> {
    /// Without an order, all cards are one group.
    pub(crate) fn of(game: &Game, order: Option<&'a CardOrder>) -> Self {
        let mut deck = game.deck().to_vec();
        deck.sort_by_key(|&card| order.map(|order| order.place(card)));
        let runs =
            deck.chunk_by(|&one, &next| order.is_none() || lie_together(game.faces(), one, next));
        let groups = runs.map(<[Card]>::to_vec).collect();
        Self { order, groups }
    }

    /// Puts cards that lie face up in order, and into their groups.
    pub fn sort(&self, cards: &mut [Held]) {
        let Some(order) = self.order else { return };
        cards.sort_by_key(|held| held.tile.card().map(|card| order.place(card)));
        let group_of = |card| self.groups.iter().rposition(|group| group.contains(&card));
        for held in cards {
            held.group = held.tile.card().and_then(group_of).unwrap_or(0);
        }
    }

    /// The most that a hand of so many cards can have. One with parts goes by those.
    pub fn most_in(&self, hand: &Hand, cards: usize) -> usize {
        if hand.has_parts() {
            hand.part_at(cards.saturating_sub(1)) + 1
        } else {
            self.groups.len()
        }
    }

    /// Whether the groups are ranks, of which a hand has many, with few cards in each.
    pub fn are_ranks(&self) -> bool {
        self.groups.len() > MOST_SUIT_GROUPS
    }
}

fn lie_together(faces: &Faces, one: Card, next: Card) -> bool {
    match [one, next].map(|card| faces.face(card)) {
        [AnyFace::Named(one), AnyFace::Named(next)] => {
            one.tags.first() == next.tags.first() && one.colour == next.colour
        }
        // One rule serves both kinds of sort, and keeps Skat's jacks together too.
        [one, next] => one.suit() == next.suit() || one.rank() == next.rank(),
    }
}
