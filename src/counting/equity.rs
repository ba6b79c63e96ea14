//! Each player's share of a hold'em pot. Every way to deal the holdings without a clash is equally
//! likely, and then every board.

use std::iter::zip;

use foldhash::HashMap;
use itertools::{Itertools, chain};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::boards::{BOARD_CARDS, Boards, as_spades, winners};
use super::{Budget, Fraction, Mean};
use crate::cards::Suit;
use crate::condition::measure::{Cards, SUITED_BITS, card_bit, cards_of};
use crate::condition::strengths;

pub const HOLE_CARDS: usize = 2;
pub const MOST_PLAYERS: usize = 10;

/// Any number of winners can share so many parts evenly.
const PARTS_OF_A_POT: u64 = 2520;
/// The units of a budget that it takes to sort one way to deal the holdings into its class, to set
/// out on a class's boards, and to go through one set of their ranks.
const UNITS_TO_SORT: u64 = 1500;
const UNITS_PER_CLASS: u64 = 20_000;
const UNITS_PER_RANK_SET: u64 = 100;
/// A sample stops short if its holdings clash more often than this for each deal.
const MOST_CLASHES_A_DEAL: usize = 50;

/// Any two cards.
pub fn all_holdings() -> impl Iterator<Item = Cards> {
    let pairs = cards_of(SUITED_BITS).into_iter().tuple_combinations();
    pairs.map(|(one, other)| card_bit(one) | card_bit(other))
}

pub struct Showdown {
    /// What each player may hold, for 2 to [`MOST_PLAYERS`].
    pub ranges: Vec<Vec<Cards>>,
    /// The board so far, of up to [`BOARD_CARDS`].
    pub board: Cards,
    /// The cards that the holdings and the rest of the board come from.
    pub deck: Cards,
}

pub struct Share {
    /// The chances of taking the pot alone, and of sharing it.
    pub win: f64,
    pub tie: f64,
    pub equity: Mean,
    /// How many deals were counted or sampled.
    pub deals: u64,
}

/// `None` unless the holding is among the cards that are left.
fn without(left: Cards, holding: &Cards) -> Option<Cards> {
    (holding & !left == 0).then_some(left & !holding)
}

impl Showdown {
    /// Counted if the budget allows, and else from a sample of up to so many deals, which is the same
    /// every time. `None` if no way to deal was found.
    pub fn shares(mut self, budget: &mut Budget, sample_size: usize) -> Option<Vec<Share>> {
        for range in &mut self.ranges {
            range.retain(|holding| holding & !self.deck == 0);
        }
        let cards = HOLE_CARDS * self.ranges.len() + BOARD_CARDS;
        if ((self.deck | self.board).count_ones() as usize) < cards {
            return None;
        }
        // How many deals each set of winners has.
        let mut pots = vec![0; 1 << self.ranges.len()];
        let is_counted = self.count(budget, &mut pots).is_some();
        if !is_counted {
            self.sample(sample_size, &mut pots)?;
        }
        let deals = Some(pots.iter().sum()).filter(|&deals: &u64| deals > 0)?;

        let share_of = |player: usize| {
            let parts = |winners: usize| match winners >> player & 1 {
                0 => 0,
                _ => PARTS_OF_A_POT as i64 / i64::from(winners.count_ones()),
            };
            let takings = zip((0..).map(parts), pots.iter().copied()).collect_vec();
            let mut equity = Mean::sampled(&takings, PARTS_OF_A_POT);
            equity.margin.take_if(|_| is_counted);
            let paid = takings.iter().filter(|&&(parts, _)| parts > 0);
            let paid: u64 = paid.map(|&(_, deals)| deals).sum();
            let alone = pots[1 << player];
            let chance = |count: u64| Fraction::new(count, &deals.into()).to_f64();
            Share {
                win: chance(alone),
                tie: chance(paid - alone),
                equity,
                deals,
            }
        };
        Some((0..self.ranges.len()).map(share_of).collect())
    }

    /// `None`, with the pots untouched, if it would take too long.
    fn count(&self, budget: &mut Budget, pots: &mut [u64]) -> Option<()> {
        let mut sizes = self.ranges.iter().map(|range| range.len() as u64);
        let to_sort = sizes.try_fold(UNITS_TO_SORT, u64::checked_mul)?;
        let for_classes = budget.case_units.checked_sub(to_sort)?;
        let mut boards = Boards::new(self.board);
        let units = UNITS_PER_CLASS + UNITS_PER_RANK_SET * boards.size() as u64;

        let mut classes: HashMap<_, (Vec<Cards>, u64)> = HashMap::default();
        let ranges = self.ranges.iter().map(|range| range.iter().copied());
        for holdings in ranges.multi_cartesian_product() {
            if holdings.iter().try_fold(self.deck, without).is_some() {
                let class = classes.entry(self.class_of(&holdings));
                let (_, times) = class.or_insert((holdings, 0));
                *times += 1;
            }
            if units * classes.len() as u64 > for_classes {
                return None;
            }
        }
        budget.case_units = for_classes - units * classes.len() as u64;
        for (holdings, times) in classes.into_values() {
            let left = holdings.iter().try_fold(self.deck, without)?;
            boards.count(&holdings, left, times, pots);
        }
        Some(())
    }

    /// The same for holdings that differ by a swap of suits: who has each card, suit by suit, sorted.
    fn class_of(&self, holdings: &[Cards]) -> [[u16; MOST_PLAYERS + 2]; Suit::ALL.len()] {
        let mut suits = [[0; MOST_PLAYERS + 2]; Suit::ALL.len()];
        for (owner, &cards) in chain(holdings, [&self.board, &self.deck]).enumerate() {
            for suit in Suit::ALL {
                suits[suit as usize][owner] = as_spades(cards, suit) as u16;
            }
        }
        suits.sort_unstable();
        suits
    }

    /// Holdings that clash are all drawn again, since drawing only one again would favour the others.
    fn sample(&self, size: usize, pots: &mut [u64]) -> Option<()> {
        const DEALS_AT_ONCE: usize = 1000;
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(0);
        let deck = cards_of(self.deck);
        let mut holdings = vec![0; self.ranges.len()];
        let mut hands = Vec::new();
        let mut tries = 0..size * MOST_CLASHES_A_DEAL;
        for _ in 0..size.div_ceil(DEALS_AT_ONCE) {
            hands.clear();
            while hands.len() < DEALS_AT_ONCE * holdings.len() && tries.next().is_some() {
                let draw = |left: Cards, (holding, range): (&mut Cards, &Vec<Cards>)| {
                    *holding = *range.choose(&mut generator)?;
                    without(left, holding)
                };
                let Some(left) = zip(&mut holdings, &self.ranges).try_fold(self.deck, draw) else {
                    continue;
                };
                let mut board = self.board;
                while (board.count_ones() as usize) < BOARD_CARDS {
                    board |= card_bit(*deck.choose(&mut generator)?) & left;
                }
                hands.extend(holdings.iter().map(|holding| holding | board));
            }
            for deal in strengths(&hands, 0).chunks(holdings.len()) {
                pots[winners(deal.iter().copied())] += 1;
            }
        }
        Some(())
    }
}
