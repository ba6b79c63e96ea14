//! Takes deals one at a time, and reports on all of them.

use std::fmt;

use super::Heat;
use super::copies::Copies;
use super::figures::Figures;
use super::repeats::Repeats;
use super::sortedness::{Agreement, MOST_AGREEMENT, Sortedness};
use super::tally::Tally;
use super::{Alpha, LEAST_DEALS, Report, pairs, rising, tables};
use crate::cards::Card;
use crate::dealing::{Deal, Pattern, route, turns_of};
use crate::game::{DeckIndex, Game};
use crate::text::{Explain, Message, message};

/// The cards are not those of the game's deck, or the hands are not of the game's sizes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message().in_english())]
#[non_exhaustive]
pub struct ImpossibleDeal;

impl Explain for ImpossibleDeal {
    fn message(&self) -> Message {
        message!(ImpossibleDeal)
    }
}

/// What the order of a hand's cards says of the order of dealing, from the least to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HandOrder {
    Sorted,
    /// The hands themselves will show whether they were sorted.
    Unknown,
    Dealt,
}

/// Tests a series of deals, from any dealer, for bias.
///
/// Add the deals in the order they were made, then ask for the report. Memory stays under
/// 256 MiB: past 16 million deals, only the search for repeats stops.
#[derive(Clone)]
pub struct Audit {
    tally: Tally,
    repeats: Repeats,
    figures: Vec<Figures>,
    order: HandOrder,
    sortedness: Sortedness,
    copies: Copies,
}

impl Audit {
    /// An audit of deals of this game.
    pub fn new(game: &Game) -> Self {
        Self::of_cards(game, game.deck().len(), Pattern::default())
    }

    /// An audit of deals made with this setup's cards and pattern.
    ///
    /// Given cards are no matter of chance, so they are left out: add only the shuffled pool, as
    /// [`Dealer::shuffle`](crate::Dealer::shuffle) returns it.
    pub fn of_setup(setup: &crate::dealing::Setup) -> Self {
        let setup = setup.of_pool();
        Self::of_cards(setup.game(), setup.deck().len(), setup.options().pattern)
    }

    /// For the first `cards` of the game's deck.
    pub(crate) fn of_cards(game: &Game, cards: usize, pattern: Pattern) -> Self {
        let route = route(game, pattern, cards);
        let positions = |hand| turns_of(&route, hand).collect();
        let mut tally = Tally::new(cards, (0..game.hands().len()).map(positions).collect());
        let deck = &game.deck()[..cards];
        let copies = Copies::of(deck);
        tally.twins = copies.twins();
        Self {
            figures: Figures::all_for(game, &tally),
            order: HandOrder::Dealt,
            sortedness: Sortedness::default(),
            repeats: Repeats::new(&tally, &copies.twin_of_each(deck)),
            copies,
            tally,
        }
    }

    /// Adds a whole shuffled deck, in the order of dealing. This allows every test.
    ///
    /// # Errors
    /// If it is not the game's deck. Nothing is added then.
    pub fn add_deck(&mut self, deck: &[Card]) -> Result<(), ImpossibleDeal> {
        if deck.len() != self.tally.cards {
            return Err(ImpossibleDeal);
        }
        let order = self.copies.indices_of(deck).ok_or(ImpossibleDeal)?;
        self.add_indices(&order);
        Ok(())
    }

    /// Adds the hands of a deal, without a landlord. If hands turn out to be sorted, the tests
    /// that need the order of dealing are left out.
    ///
    /// # Errors
    /// If it is no possible deal of the game. Nothing is added then.
    pub fn add_deal(&mut self, deal: &Deal) -> Result<(), ImpossibleDeal> {
        self.add_hands(deal, HandOrder::Unknown)
    }

    pub(crate) fn add_hands(
        &mut self,
        deal: &Deal,
        order: HandOrder,
    ) -> Result<(), ImpossibleDeal> {
        let sizes = deal.hands().map(<[Card]>::len);
        if !sizes.eq(self.tally.hands.iter().map(Vec::len)) {
            return Err(ImpossibleDeal);
        }
        let by_hand = self.copies.indices_of(deal.cards()).ok_or(ImpossibleDeal)?;
        let mut by_position = by_hand.clone();
        for (&position, &card) in self.tally.hands.iter().flatten().zip(&by_hand) {
            by_position[position] = card;
        }
        self.order = self.order.min(order);
        if self.order == HandOrder::Unknown {
            self.sortedness.add(&by_position, &self.tally.hands);
        }
        self.add_indices(&by_position);
        Ok(())
    }

    /// Adds a deck whose twins have numbers of their own. It must hold each index once.
    pub(crate) fn add_numbered_deck(&mut self, order: &[DeckIndex]) {
        if self.tally.twins.len() < self.tally.cards {
            self.tally.tell_twins_apart();
        }
        self.add_indices(order);
    }

    fn add_indices(&mut self, order: &[DeckIndex]) {
        self.tally.add(order);
        self.repeats.add(order);
        for figures in &mut self.figures {
            figures.add(order);
        }
    }

    /// How many deals have been added.
    pub fn deals(&self) -> u64 {
        self.tally.deals
    }

    /// Runs the tests on the deals so far. More can be added afterwards.
    pub fn report(&mut self, alpha: Alpha) -> Report {
        let tally = &self.tally;
        let knows_order = self.knows_order();
        let mut tests = Vec::new();
        if tally.deals >= LEAST_DEALS {
            let by_order = |test: fn(&Tally) -> _| if knows_order { test(tally) } else { None };
            tests.extend([
                tables::card_hand(tally),
                tables::unshuffled_hand(tally),
                by_order(tables::card_position),
                by_order(pairs::neighbours),
                pairs::shared_hand(tally),
                tables::next_hand(tally),
                by_order(tables::next_position),
                by_order(rising::rising_sequences),
            ]);
            tests.extend(self.figures.iter().map(Figures::test));
        }
        // This one is exact, so even a handful of deals can fail it.
        tests.push(self.repeats.test());
        Report {
            deals: tally.deals,
            tests: tests.into_iter().flatten().collect(),
            alpha,
            knows_order,
            searched: self.repeats.searched(),
            figures: self.figures.iter().flat_map(Figures::rows).collect(),
        }
    }

    /// By position where the order of dealing is known, and else by hand.
    pub(crate) fn heat(&self) -> Heat {
        if !self.knows_order() {
            return Heat::new(&self.tally, &self.tally.hands);
        }
        let positions = (0..self.tally.dealt).map(|position| vec![position]);
        Heat::new(&self.tally, &positions.collect::<Vec<_>>())
    }

    fn knows_order(&self) -> bool {
        let looks_sorted = || {
            self.order_agreement() > MOST_AGREEMENT
                || self.sortedness.finds_sorted(self.tally.cards)
        };
        self.order == HandOrder::Dealt || (self.order == HandOrder::Unknown && !looks_sorted())
    }

    /// How often two cards of one hand stand the same way round: a half as dealt, and 1 if sorted.
    pub(crate) fn order_agreement(&self) -> f64 {
        Agreement::of(&self.tally.together, self.tally.cards).share()
    }

    /// Ends one file's deals. If they were sorted, the order of dealing is lost for all.
    pub(crate) fn end_series(&mut self) {
        if std::mem::take(&mut self.sortedness).finds_sorted(self.tally.cards) {
            self.forget_order();
        }
    }

    pub(crate) fn forget_order(&mut self) {
        self.order = HandOrder::Sorted;
    }

    /// From now on, takes each spade for any card of its rank. Call it before the first deal.
    pub(crate) fn forget_suits(&mut self, deck: &[Card]) {
        let ranks: Vec<Card> = deck.iter().map(|card| card.without_suit()).collect();
        self.copies = Copies::of(&ranks);
        self.tally.twins = self.copies.twins();
        self.repeats = Repeats::new(&self.tally, &self.copies.twin_of_each(&ranks));
        self.figures.retain(Figures::needs_no_suits);
    }

    /// Whether the two give each position of a deck to the same hand.
    pub(crate) fn deals_like(&self, other: &Self) -> bool {
        self.tally.hands == other.tally.hands
    }
}

impl fmt::Debug for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Audit")
            .field("deals", &self.deals())
            .finish_non_exhaustive()
    }
}
