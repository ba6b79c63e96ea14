//! The deals that meet some tests, counted so that any one of them can be drawn.

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::budget::Budget;
use super::build::build_graph;
use super::formula::Formula;
use super::graph::{Graph, Split};
use super::grouping::Grouping;
use super::terms::TermId;
use super::{CountError, Fraction};
use crate::cards::Card;
use crate::dealing::{Pool, Words};

/// A deal is in it if it meets the tests for any roll of the dice, or may do so.
pub struct DealCount {
    /// Whether every deal in it is known to meet the whole condition, as in an empty one.
    pub is_whole: bool,
    grouping: Grouping,
    graph: Graph,
    /// For each layer and then the endings, in how many ways the deal can go on from each state.
    ways_on: Vec<Vec<BigUint>>,
    /// The holder of each card that is dealt. The rest count as one holder after the last.
    route: Vec<usize>,
}

impl DealCount {
    pub fn new(
        formula: &mut Formula,
        tests: &[TermId],
        budget: &mut Budget,
    ) -> Result<Self, CountError> {
        let (grouping, graph) = build_graph(formula, tests, &[], budget)?;
        budget.spend(graph.steps_per_pass())?;
        let rest = grouping.holders.len();
        let holder_of = |&section: &u8| grouping.holder_of(section.into()).unwrap_or(rest);
        Ok(Self {
            is_whole: graph.endings.is_empty(),
            route: formula.setup.route().iter().map(holder_of).collect(),
            ways_on: graph.sums_on(vec![BigUint::one(); graph.endings.len()]),
            grouping,
            graph,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.graph.first_state().is_none()
    }

    /// Of all deals.
    pub fn share(&self) -> Fraction {
        let ways = self.ways_on[0].first().cloned().unwrap_or_default();
        Fraction::new(ways, &self.grouping.all_deals)
    }

    /// The cards of one deal, in the order of dealing. The count must not be empty.
    pub fn draw(&self, words: &mut Words) -> Vec<Card> {
        let splits = self.path(number_below(&self.ways_on[0][0], words));
        let mut held = vec![Vec::new(); self.grouping.holders.len()];
        let mut rest = Vec::new();
        for (group, split) in self.grouping.groups.iter().zip(splits) {
            let mut pool = Pool::new(group.clone());
            for (cards, &taken) in held.iter_mut().zip(split) {
                cards.extend((0..taken).map(|_| draw_card(&mut pool, words)));
            }
            rest.extend(&pool.items()[pool.live()]);
        }
        let mut pools = held.into_iter().chain([rest]).map(Pool::new).collect_vec();
        let card_for = |&holder: &usize| draw_card(&mut pools[holder], words);
        self.route.iter().map(card_for).collect()
    }

    /// Each group's split in the deal with this number. Each edge has as many numbers as deals.
    fn path(&self, mut number: BigUint) -> Vec<&Split> {
        let mut splits = Vec::new();
        let mut state = 0;
        for (place, layer) in self.graph.layers.iter().enumerate() {
            for edge in layer.edges_of(state) {
                let ways_on = &self.ways_on[place + 1][edge.next as usize];
                let deals = &layer.ways[edge.split as usize] * ways_on;
                if number < deals {
                    number %= ways_on;
                    splits.push(&layer.splits[edge.split as usize]);
                    state = edge.next;
                    break;
                }
                number -= deals;
            }
        }
        splits
    }
}

fn draw_card(pool: &mut Pool<Card>, words: &mut Words) -> Card {
    *pool.draw_to_end(words.pick(pool.left()))
}

/// Takes as many random bits as the limit has, until they make a number below it.
fn number_below(limit: &BigUint, words: &mut Words) -> BigUint {
    let word_bits = u64::from(u64::BITS);
    let word_count = limit.bits().div_ceil(word_bits);
    loop {
        let mut number = BigUint::zero();
        for _ in 0..word_count {
            number = (number << word_bits) + words.next_word();
        }
        number >>= word_count * word_bits - limit.bits();
        if number < *limit {
            return number;
        }
    }
}
