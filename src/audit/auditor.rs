//! Takes deals one at a time, and reports on all of them.

use std::fmt;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use strum::IntoEnumIterator;

use super::copies::Copies;
use super::figures::Figures;
use super::repeats::Repeats;
use super::sortedness::{Agreement, MOST_AGREEMENT, Sortedness};
use super::tally::{Tally, each_alone};
use super::{
    Alpha, Bug, Heat, LEAST_DEALS, Report, Suits, Test, Verdict, known_bugs, pairs, rising, tables,
};
use crate::cards::{Card, Faces};
use crate::condition::figures_of;
use crate::dealing::{Deal, Pattern, Setup, turns_of};
use crate::game::{DeckIndex, Figure, Game};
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
    figures: Figures,
    order: HandOrder,
    sortedness: Sortedness,
    faces: Faces,
    copies: Copies,
}

impl Audit {
    /// An audit of deals of this game.
    pub fn new(game: &Game) -> Self {
        let cards = game.deck().len();
        Self::of_cards(
            game,
            cards,
            Pattern::default(),
            &figures_of(game),
            Suits::Known,
        )
    }

    /// An audit of deals made with this setup's cards and pattern.
    ///
    /// Given cards are no matter of chance, so they are left out: add only the shuffled pool, as
    /// [`Dealer::shuffle`](crate::Dealer::shuffle) returns it.
    pub fn of_setup(setup: &Setup) -> Self {
        Self::with_figures(setup, &figures_of(setup.game()))
    }

    pub(crate) fn with_figures(setup: &Setup, figures: &[Figure]) -> Self {
        let setup = setup.of_pool();
        let pattern = setup.options().pattern;
        let cards = setup.deck().len();
        Self::of_cards(setup.game(), cards, pattern, figures, Suits::Known)
    }

    /// For the first `cards` of the game's deck, which must have so many. Without suits, each spade
    /// is taken for any card of its rank.
    pub(crate) fn of_cards(
        game: &Game,
        cards: usize,
        pattern: Pattern,
        figures: &[Figure],
        suits: Suits,
    ) -> Self {
        let setup = Setup::without_seed(game, cards, pattern).expect("the deck has the cards");
        let positions = |hand| turns_of(setup.route(), hand).collect();
        let mut tally = Tally::new(cards, (0..game.hands().len()).map(positions).collect());
        let mut deck = setup.deck().to_vec();
        if suits == Suits::Unknown {
            deck = deck.into_iter().map(Card::without_suit).collect();
        }
        let copies = Copies::of(&deck);
        tally.twins = copies.twins();
        Self {
            figures: Figures::new(figures, &setup, &tally.hands, suits),
            order: HandOrder::Dealt,
            sortedness: Sortedness::default(),
            faces: game.faces().clone(),
            repeats: Repeats::new(&tally),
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
            self.sortedness
                .add(&by_position, &self.tally.hands, deal, &self.faces);
        }
        self.add_indices(&by_position);
        Ok(())
    }

    /// Adds a deck whose twins have numbers of their own. It must hold each index once.
    pub(crate) fn add_numbered_deck(&mut self, order: &[DeckIndex]) {
        if self.tally.twins.len() < self.tally.cards {
            self.tally.twins = each_alone(self.tally.cards);
        }
        self.add_indices(order);
    }

    fn add_indices(&mut self, order: &[DeckIndex]) {
        self.tally.add(order);
        self.repeats.add(order);
        self.figures.add(order);
    }

    /// Adds a deck from a fair shuffle, to show what chance alone looks like.
    pub(crate) fn add_fair_deck(&mut self) {
        let mut order: Vec<DeckIndex> = (0..).take(self.tally.cards).collect();
        order.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.deals()));
        self.add_indices(&order);
    }

    /// How many deals have been added.
    pub fn deals(&self) -> u64 {
        self.tally.deals
    }

    /// Runs the tests on the deals so far. More can be added afterwards.
    pub fn report(&mut self, alpha: Alpha) -> Report {
        let tally = &self.tally;
        let knows_order = self.knows_order();
        let is_of_one_hand = tally.is_of_one_hand();
        let (figures, figure_tests): (_, Vec<_>) = self.figures.results().into_iter().unzip();
        let mut tests = Vec::new();
        if tally.deals >= LEAST_DEALS {
            tests.extend(Test::iter().map(|test| match test {
                _ if test.needs_order() && !knows_order => None,
                Test::UnshuffledHand | Test::NextPosition if is_of_one_hand => None,
                Test::Neighbours => pairs::neighbours(tally),
                Test::SharedHand => pairs::shared_hand(tally),
                Test::RisingSequences if is_of_one_hand => None,
                Test::RisingSequences => rising::rising_sequences(tally),
                // These have counts of their own.
                Test::Repeats | Test::Figure(_) => None,
                _ => tables::test(test, tally),
            }));
            tests.extend(figure_tests);
        }
        // This one is exact, so even a handful of deals can fail it.
        tests.push(self.repeats.test());
        let mut report = Report {
            deals: tally.deals,
            tests: tests.into_iter().flatten().collect(),
            alpha,
            knows_order,
            searched: self.repeats.searched(),
            figures,
            left_out: self.figures.left_out.clone(),
            is_of_one_hand,
            looks_like: None,
            hidden_in_a_card: None,
        };
        report.hidden_in_a_card = tables::hidden_bias(tally, report.threshold());
        report.looks_like = self.known_bug(&report);
        report
    }

    /// What the report's failure clearly looks like.
    pub(crate) fn known_bug(&self, report: &Report) -> Option<Bug> {
        if report.verdict() != Verdict::Fail {
            None
        } else if self.repeats.are_mostly_the_last_again() {
            known_bugs::is_out_of_order(&self.tally).then_some(Bug::SameSeed)
        } else if report.knows_order && report.deals() >= LEAST_DEALS {
            known_bugs::bug_in(&self.tally)
        } else {
            None
        }
    }

    pub(crate) fn heat(&self) -> Heat {
        Heat::new(&self.tally, self.knows_order())
    }

    fn knows_order(&self) -> bool {
        match self.order {
            HandOrder::Sorted => false,
            HandOrder::Dealt => true,
            HandOrder::Unknown if self.is_only_cut() => true,
            HandOrder::Unknown => {
                self.order_agreement() <= MOST_AGREEMENT
                    && !self.sortedness.finds_sorted(self.tally.cards)
            }
        }
    }

    /// How often two cards of one hand stand the same way round: a half as dealt, and 1 if sorted.
    pub(crate) fn order_agreement(&self) -> f64 {
        Agreement::of(&self.tally.together, self.tally.cards).share()
    }

    /// Its hands are in order too, but not because they were sorted.
    pub(crate) fn is_only_cut(&self) -> bool {
        known_bugs::is_only_cut(&self.tally)
    }

    /// Ends one file's deals. If they were sorted, the order of dealing is lost for all.
    pub(crate) fn end_series(&mut self) {
        let series = std::mem::take(&mut self.sortedness);
        if series.finds_sorted(self.tally.cards) && !self.is_only_cut() {
            self.forget_order();
        }
    }

    pub(crate) fn forget_order(&mut self) {
        self.order = HandOrder::Sorted;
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
