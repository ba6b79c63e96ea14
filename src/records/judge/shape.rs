//! What a file's deals look like, and how each record's groups become a deal of that shape.

use std::mem;

use super::grounds::Grounds;
use super::numbering::Numbering;
use super::{as_dealt, seats};
use crate::cards::{Card, CardCounts};
use crate::dealing::{Deal, Pattern, route, turns_of};
use crate::game::{DeckIndex, Game};
use crate::records::raw::{CardToken, Notation, RawRecord, ReadCards};

/// A deal this close to a whole one may be a faulty one, and not one of another deck.
pub const NEAR_MISS: usize = 6;

/// How many values round a whole deck are no cards, such as a row's number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Margins {
    pub before: usize,
    pub after: usize,
}

impl Margins {
    pub const NONE: Self = Self {
        before: 0,
        after: 0,
    };

    /// Each way to share out so many values, first with all of them before the deck.
    pub fn all_of(count: usize) -> impl Iterator<Item = Self> {
        (0..=count).map(move |after| Self {
            before: count - after,
            after,
        })
    }

    pub fn count(self) -> usize {
        self.before + self.after
    }

    pub fn inside<T>(self, values: &[T]) -> &[T] {
        let end = values.len().saturating_sub(self.after);
        values.get(self.before..end).unwrap_or_default()
    }
}

/// What a complete deal of a file looks like.
#[derive(Debug, Clone, PartialEq)]
pub struct DealShape {
    pub game: Game,
    /// `None` where nothing says how a whole deck is dealt out. The game's own way is then taken.
    pub pattern: Option<Pattern>,
    pub numbering: Numbering,
    pub margins: Margins,
    pub grounds: Grounds,
    /// Whether no game has this deck, so that only the records vouch for it.
    pub is_learned: bool,
    /// How many of the deck's cards never come, which puts the deck itself in doubt.
    pub unseen: usize,
    cards: usize,
    /// Of the deck, as far as the file tells cards apart.
    pub(crate) counts: CardCounts,
    pub route: Vec<u8>,
    pub sizes: Vec<usize>,
}

impl DealShape {
    pub fn new(game: &Game, cards: usize, pattern: Option<Pattern>, numbering: Numbering) -> Self {
        let route = route(game, pattern.unwrap_or_default(), cards);
        let mut deck = game.deck()[..cards].to_vec();
        if !numbering.has_suits() {
            deck = deck.into_iter().map(Card::without_suit).collect();
        }
        Self {
            sizes: (0..game.hands().len())
                .map(|hand| turns_of(&route, hand).count())
                .collect(),
            counts: CardCounts::of(&deck),
            game: game.clone(),
            pattern,
            numbering,
            margins: Margins::NONE,
            grounds: Grounds::Guess,
            is_learned: false,
            unseen: 0,
            cards,
            route,
        }
    }

    /// The part of the game's deck in use.
    pub fn deck(&self) -> &[Card] {
        &self.game.deck()[..self.cards]
    }

    /// Whether the two deal the same cards to hands of the same sizes, whatever their names.
    #[cfg(feature = "cli")]
    pub fn deals_like(&self, other: &Self) -> bool {
        let has_same_deck = self.game.faces() == other.game.faces() && self.deck() == other.deck();
        has_same_deck && self.sizes == other.sizes && self.counts == other.counts
    }

    /// Its game and its cards, in words.
    #[cfg(feature = "cli")]
    pub fn description(&self) -> crate::text::Message {
        use crate::text::message;

        let game = self.game.name();
        if self.numbering.has_suits() {
            message!(GameWithCards, game, cards = self.cards)
        } else {
            message!(GameWithoutSuits, game, cards = self.cards)
        }
    }

    /// Whether the record gives one run of cards, to be dealt out.
    pub fn is_deck(&self, record: &RawRecord) -> bool {
        let is_lone_hand = self.sizes.len() == 1 && record.size() <= self.route.len();
        record.groups.len() == 1 && !is_lone_hand
    }

    /// Adds the record's groups to `cards`: as hands in the game's order, or as one whole deck.
    pub fn read_groups(&self, record: &RawRecord, cards: &mut ReadCards) {
        if record.groups.is_empty() {
            return;
        }
        if self.is_deck(record) {
            self.read_deck(&record.groups[0].tokens, cards);
            return;
        }
        cards.notation = Notation::Hands;
        for group in seats::seat(&record.groups, &self.game, &self.sizes).order {
            self.read_hand(&record.groups[group].tokens, cards);
        }
        self.add_unlisted_pile(cards);
    }

    /// All of a record's cards.
    pub fn cards_of(&self, record: &RawRecord) -> ReadCards {
        let mut cards = record.cards.clone();
        self.read_groups(record, &mut cards);
        cards
    }

    fn read_hand(&self, tokens: &[CardToken], cards: &mut ReadCards) {
        for token in tokens {
            cards.add(token, self.numbering.card(token, self.deck()));
        }
        cards.deal.end_hand();
    }

    fn read_deck(&self, tokens: &[CardToken], cards: &mut ReadCards) {
        let tokens = self.margins.inside(tokens);
        self.read_hand(tokens, cards);
        let mut indices = Vec::new();
        if self.has_a_number_a_card() {
            let index = |token| Some(self.numbering.index(token)? as DeckIndex);
            indices.extend(tokens.iter().filter_map(index));
        }
        cards.notation = Notation::Deck {
            cards: mem::take(&mut cards.deal).cards().to_vec(),
            indices,
        };
    }

    /// Whether even twins have numbers of their own.
    fn has_a_number_a_card(&self) -> bool {
        let Numbering::InDeckOrder(numbers) = &self.numbering else {
            return false;
        };
        numbers.len() == self.cards && numbers.is_sorted_by(|one, next| one < next)
    }

    /// Whether the deck was learned as numbers, which then stand for nothing else.
    #[cfg(feature = "cli")]
    pub fn has_numbers_for_names(&self) -> bool {
        self.is_learned && self.game.faces().are_named() && self.numbering != Numbering::Names
    }

    /// Logs often leave the bottom out, since it is all that is left.
    fn add_unlisted_pile(&self, cards: &mut ReadCards) {
        let Some((_, listed)) = self.sizes.split_last() else {
            return;
        };
        let is_pile = !self.game.hands()[listed.len()].is_player() && self.deals_all_cards();
        if !is_pile || !has_sizes(&cards.deal, listed) {
            return;
        }
        let held = CardCounts::of(cards.deal.cards());
        for card in self.game.faces().all() {
            for _ in held.get(card)..self.counts.get(card) {
                cards.deal.push(card);
            }
        }
        cards.deal.end_hand();
        cards.notation = Notation::Unordered;
    }

    pub fn deals_all_cards(&self) -> bool {
        self.route.len() == self.cards
    }

    /// Whether the record is a sound deal, with its hands listed in the game's order.
    pub fn fits_in_order(&self, record: &RawRecord) -> bool {
        let seating = seats::seat(&record.groups, &self.game, &self.sizes);
        self.distance(record) == Distance::NONE && seating.order.is_sorted()
    }

    /// How far the record is from being a deal of this shape.
    pub fn distance(&self, record: &RawRecord) -> Distance {
        let read = self.cards_of(record);
        let deal = as_dealt(&read.deal, self.landlord(&read.deal));
        let (cards, wrong_sizes) = match &read.notation {
            Notation::Deck { cards, .. } => {
                let size = cards.len() + read.blanks.len();
                (&cards[..], size.abs_diff(self.cards))
            }
            _ => {
                let hands = deal.hands().len();
                let held = |hand| deal.hand(hand).map_or(0, <[Card]>::len) + read.blanks_in(hand);
                let wanted = |hand: usize| self.sizes.get(hand).copied().unwrap_or(0);
                let mut difference = hands.abs_diff(self.sizes.len());
                for hand in 0..hands.max(self.sizes.len()) {
                    difference += held(hand).abs_diff(wanted(hand));
                }
                (deal.cards(), difference)
            }
        };
        let is_foreign = |card: &&Card| self.counts.get(**card) == 0;
        let foreign = cards.iter().filter(is_foreign).count();
        Distance {
            shape: wrong_sizes + foreign + read.problems.len(),
            doubled: CardCounts::of(cards).beyond(&self.counts) - foreign,
        }
    }
}

pub(super) fn has_sizes(deal: &Deal, sizes: &[usize]) -> bool {
    deal.hands().map(<[Card]>::len).eq(sizes.iter().copied())
}

/// In cards. A faulty dealer doubles cards, but seldom changes the shape, so that weighs more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    /// Cards too many or too few, and cards that the deck does not have.
    pub shape: usize,
    pub doubled: usize,
}

impl Distance {
    pub const NONE: Self = Self {
        shape: 0,
        doubled: 0,
    };
}

impl std::iter::Sum for Distance {
    fn sum<I: Iterator<Item = Self>>(distances: I) -> Self {
        distances.fold(Self::NONE, |total, distance| Self {
            shape: total.shape + distance.shape,
            doubled: total.doubled + distance.doubled,
        })
    }
}
