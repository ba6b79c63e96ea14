//! What a file's deals look like, and how each record's groups become a deal of that shape.

use super::numbering::Numbering;
use super::seats;
use crate::cards::{Card, CardCounts};
use crate::dealing::{Pattern, route, turns_of};
use crate::game::Game;
use crate::records::raw::{CardToken, Notation, Record};

/// What a complete deal of a file looks like.
#[derive(Debug, Clone, PartialEq)]
pub struct DealShape {
    pub game: Game,
    /// `None` where nothing says how a whole deck is dealt out. The game's own way is then taken.
    pub pattern: Option<Pattern>,
    pub numbering: Numbering,
    /// How many values before and after a whole deck are no cards, such as a row's number.
    pub margins: [usize; 2],
    cards: usize,
    /// Of the deck, as far as the file tells cards apart.
    pub counts: CardCounts,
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
            margins: [0, 0],
            cards,
            route,
        }
    }

    /// The part of the game's deck in use.
    pub fn deck(&self) -> &[Card] {
        &self.game.deck()[..self.cards]
    }

    pub fn hand_size(&self, hand: usize) -> usize {
        self.sizes[hand]
    }

    /// Whether the two deal the same cards to hands of the same sizes, whatever their names.
    pub fn deals_like(&self, other: &Self) -> bool {
        self.deck() == other.deck() && self.sizes == other.sizes && self.counts == other.counts
    }

    /// Whether the record gives one run of cards, to be dealt out.
    pub fn is_deck(&self, record: &Record) -> bool {
        let is_lone_hand = self.sizes.len() == 1 && record.size() <= self.route.len();
        record.groups.len() == 1 && !is_lone_hand
    }

    /// Turns the record's groups into cards: hands in the game's order, or one whole deck.
    pub fn read(&self, record: &mut Record) {
        if record.groups.is_empty() {
            return;
        }
        let is_deck = self.is_deck(record);
        let groups = std::mem::take(&mut record.groups);
        let add_hand = |tokens: &[CardToken], record: &mut Record| {
            for token in tokens {
                record.add(token, self.numbering.card(token, self.deck()));
            }
            record.deal.end_hand();
        };
        if is_deck {
            let [before, after] = self.margins;
            let tokens = &groups[0].tokens;
            let tokens = tokens
                .get(before..tokens.len().saturating_sub(after))
                .unwrap_or_default();
            add_hand(tokens, record);
            record.notation = Notation::Deck;
            record.deck = record.deal.cards().to_vec();
            record.deal.clear();
            if matches!(&self.numbering, Numbering::InDeckOrder(numbers) if numbers.len() == self.cards)
            {
                let indices = tokens
                    .iter()
                    .filter_map(|token| self.numbering.index(token));
                record.indices = indices.map(|index| index as u8).collect();
            }
            return;
        }
        record.notation = Notation::Hands;
        for group in seats::seat(&groups, &self.game, &self.sizes).order {
            add_hand(&groups[group].tokens, record);
        }
        self.add_unlisted_pile(record);
    }

    /// Logs often leave the bottom out, since it is all that is left.
    fn add_unlisted_pile(&self, record: &mut Record) {
        let Some((_, listed)) = self.sizes.split_last() else {
            return;
        };
        let is_pile =
            !self.game.hands()[listed.len()].is_player() && self.route.len() == self.cards;
        let held = CardCounts::of(record.deal.cards());
        if !is_pile
            || !record
                .deal
                .hands()
                .map(<[Card]>::len)
                .eq(listed.iter().copied())
        {
            return;
        }
        for card in Card::all() {
            for _ in held.get(card)..self.counts.get(card) {
                record.deal.push(card);
            }
        }
        record.deal.end_hand();
        record.notation = Notation::Unordered;
    }

    /// How far the record is from being a deal of this shape.
    pub fn distance(&self, record: &Record) -> Distance {
        let mut record = record.clone();
        self.read(&mut record);
        let deal = self.without_landlord(&record.deal);
        let cards = if record.notation == Notation::Deck {
            &record.deck[..]
        } else {
            deal.cards()
        };
        let foreign = cards
            .iter()
            .filter(|&&card| self.counts.get(card) == 0)
            .count();
        let sizes = if record.notation == Notation::Deck {
            (cards.len() + record.blanks.len()).abs_diff(self.cards)
        } else {
            let hands = deal.hands().len().max(self.sizes.len());
            let held = |hand| deal.hand(hand).map_or(0, <[Card]>::len) + record.blanks_in(hand);
            let wanted = |hand: usize| self.sizes.get(hand).copied().unwrap_or(0);
            let differences = (0..hands).map(|hand| held(hand).abs_diff(wanted(hand)));
            differences.sum::<usize>() + deal.hands().len().abs_diff(self.sizes.len())
        };
        Distance {
            shape: sizes + foreign + record.problems.len(),
            doubled: CardCounts::of(cards).beyond(&self.counts) - foreign,
        }
    }
}

/// In cards. A faulty dealer doubles cards, but seldom changes the shape, so that weighs more.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    /// Cards too many or too few, and cards that the deck does not have.
    pub shape: usize,
    pub doubled: usize,
}

impl std::iter::Sum for Distance {
    fn sum<I: Iterator<Item = Self>>(distances: I) -> Self {
        distances.fold(Self::default(), |total, distance| Self {
            shape: total.shape + distance.shape,
            doubled: total.doubled + distance.doubled,
        })
    }
}
