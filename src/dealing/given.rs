//! Cards that are in a hand before the deal starts. docs/how-a-deal-is-made.md states the rule.

use std::iter::zip;

use itertools::Itertools;

use super::{Deal, SetupError};
use crate::cards::{Card, CardCounts, Faces};
use crate::game::{Game, HandOrPart, MAX_CARDS};

/// A card, and what it is given to.
pub type Gift = (HandOrPart, Card);

/// A deal's start: what the hands hold, and what is left to deal.
#[derive(Clone)]
pub(super) struct Start {
    /// By what they are given to, and then in the deck's order.
    pub gifts: Vec<Gift>,
    pub given: Deal,
    pub pool: Vec<Card>,
    /// The hand that each card from the pool goes to.
    pub route: Vec<u8>,
    /// For each hand, where its given cards and then its dealt ones lie once it is full.
    pub positions: Vec<Vec<usize>>,
    /// Whether a given card lies behind a dealt one, as a given river does.
    pub is_out_of_order: bool,
}

impl Start {
    /// `deck` and `route` are as they would be with nothing given.
    pub fn new(
        game: &Game,
        deck: &[Card],
        mut route: Vec<u8>,
        mut gifts: Vec<Gift>,
    ) -> Result<Self, SetupError> {
        let pool = pool_without(game.faces(), deck, &gifts)?;
        gifts.sort_by_key(|&(to, card)| (to, deck.iter().position(|&other| other == card)));
        let mut given = Vec::new();
        let mut positions = Vec::new();
        for hand in 0..game.hands().len() {
            let turns = turns_of(&route, hand).collect_vec();
            let held = lay_out(game, hand, turns.len(), &gifts)?;
            let taken = held.iter().positions(Option::is_some).collect_vec();
            for &position in taken.iter().rev() {
                route.remove(turns[position]);
            }
            let free = held.iter().positions(Option::is_none);
            positions.push(taken.into_iter().chain(free).collect_vec());
            given.push(held.into_iter().flatten().collect_vec());
        }
        Ok(Self {
            gifts,
            given: Deal::from_hands(given),
            pool,
            route,
            is_out_of_order: positions.iter().any(|hand| !hand.is_sorted()),
            positions,
        })
    }

    /// Moves each card of full hands, as they were received, to its position.
    pub fn put_in_position(&self, deal: &mut Deal) {
        if !self.is_out_of_order {
            return;
        }
        for (hand, positions) in deal.hands_mut().zip(&self.positions) {
            let mut received = [Card::FILLER; MAX_CARDS];
            received[..hand.len()].copy_from_slice(hand);
            for (&card, &position) in received.iter().zip(positions) {
                hand[position] = card;
            }
        }
    }

    /// The same start, for [`Game::with_sections_as_hands`].
    pub fn with_sections_as_hands(&self, game: &Game) -> Self {
        let mut given = Vec::new();
        let mut positions = Vec::new();
        let mut route = self.route.clone();
        for (index, section) in game.sections().into_iter().enumerate() {
            let in_hand = &self.positions[section.hand];
            let span = game.span_of(section, in_hand.len());
            let cards = self.given.hand(section.hand).unwrap_or_default();
            let held = zip(cards, in_hand).filter(|(_, position)| span.contains(*position));
            given.push(held.map(|(&card, _)| card).collect_vec());
            let turns = turns_of(&self.route, section.hand).zip(&in_hand[cards.len()..]);
            for (turn, _) in turns.filter(|(_, position)| span.contains(*position)) {
                route[turn] = index as u8;
            }
            positions.push((0..span.len()).collect());
        }
        Self {
            gifts: Vec::new(),
            given: Deal::from_hands(given),
            pool: self.pool.clone(),
            route,
            positions,
            is_out_of_order: false,
        }
    }
}

/// The places in a route at which this hand gets a card.
pub fn turns_of(route: &[u8], hand: usize) -> impl Iterator<Item = usize> {
    route.iter().positions(move |&to| usize::from(to) == hand)
}

fn pool_without(faces: &Faces, deck: &[Card], gifts: &[Gift]) -> Result<Vec<Card>, SetupError> {
    let given = || gifts.iter().map(|(_, card)| card);
    let mut pool = deck.to_vec();
    for &card in given() {
        let Some(first_copy) = pool.iter().position(|&other| other == card) else {
            let times = CardCounts::of(given()).get(card);
            let copies = CardCounts::of(deck).get(card);
            return Err(match faces {
                Faces::French => SetupError::GivenTooOften {
                    card,
                    times,
                    copies,
                },
                Faces::Named(_) => SetupError::NamedCardGivenTooOften {
                    name: faces.name(card).to_owned(),
                    times,
                    copies,
                },
            });
        };
        pool.remove(first_copy);
    }
    Ok(pool)
}

/// A hand's given cards at their positions. Each takes the first that is free in what it is given
/// to, and those for a part choose first.
fn lay_out(
    game: &Game,
    hand: usize,
    size: usize,
    gifts: &[Gift],
) -> Result<Vec<Option<Card>>, SetupError> {
    let own = || gifts.iter().filter(|(to, _)| to.hand == hand);
    let mut held = vec![None; size];
    for &(to, card) in own().sorted_by_key(|(to, _)| to.part.is_none()) {
        let room = &mut held[game.span_of(to, size)];
        let Some(free) = room.iter().position(Option::is_none) else {
            let is_in_it = |(other, _): &&Gift| to.part.is_none() || *other == to;
            return Err(SetupError::HandOverfilled {
                hand: game.name_of(to).to_owned(),
                given: own().filter(is_in_it).count(),
                size: room.len(),
            });
        };
        room[free] = Some(card);
    }
    Ok(held)
}
