//! What each card would make of a figure's mean, as a hand's next card.
//!
//! The cards that a hand is still to get come in any order alike. So the deals in which its next card
//! is of some group are all deals, each weighed by how many of that group the hand gets. One graph
//! gives those weights for every group.

use std::iter::zip;

use itertools::{Itertools, izip};
use num_bigint::{BigInt, BigUint};

use super::budget::Budget;
use super::build::build_graph;
use super::formula::Formula;
use super::graph::Ending;
use super::{Fraction, Mean};
use crate::cards::Card;
use crate::condition::Condition;
use crate::dealing::Setup;

/// The passes over a graph: one back, and two forward.
const PASSES: usize = 3;

/// For a condition that keeps every deal, and has one figure with a value in each. Gives every card of
/// the pool. `None` if the figure has dice, if its graph is past the budget, or if the section has no
/// bearing on it.
pub fn means_after_next_card(
    setup: &Setup,
    condition: &Condition,
    section: usize,
    budget: &mut Budget,
) -> Option<Vec<(Card, Mean)>> {
    let mut formula = Formula::new(setup, condition, budget);
    let figure = formula
        .node(condition.0.figures[0])
        .ok()
        .filter(|_| condition.0.dice.is_empty())?;
    let (grouping, graph) = build_graph(&mut formula, &[], &[figure.value], budget).ok()?;
    let holder = grouping.holder_of(section)?;
    budget.spend(graph.steps_per_pass() * PASSES).ok()?;

    // Values are taken from the least, so that no sum is negative.
    let least_of = |term| formula.terms.bounds(term).low;
    let least = least_of(figure.value);
    let value_of = |ending: &Ending| least_of(ending.figures[0]).abs_diff(least).into();
    let sums_on = graph.sums_on(graph.endings.iter().map(value_of).collect());

    // Over all deals, a group has its share of the pool among the cards that the holder gets.
    let all_weights = &grouping.all_deals * grouping.holders[holder].cards;
    let mut reaching = vec![BigUint::from(1_u8)];
    let mut means = Vec::new();
    for (layer, group, later) in izip!(&graph.layers, &grouping.groups, &sums_on[1..]) {
        let weights = zip(&layer.ways, &layer.splits).map(|(ways, split)| ways * split[holder]);
        let weighed = layer.forward(&weights.collect_vec(), &reaching);
        let sum: BigUint = zip(weighed, later).map(|(weight, sum)| weight * sum).sum();
        let mut mean = Fraction::new(sum * setup.pool().len(), &(&all_weights * group.len()));
        mean.0 += BigInt::from(least);
        means.extend(group.iter().map(|&card| (card, Mean::exact(mean.clone()))));
        reaching = layer.forward(&layer.ways, &reaching);
    }
    Some(means)
}
