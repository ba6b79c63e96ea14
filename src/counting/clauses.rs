//! Counts as much of a condition as fits a budget.
//!
//! A clause is a part of the condition's top-level `and`. A deal that meets the condition meets each
//! clause, so the count of any of them holds all the deals that are wanted, each once.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::HashSet;
use itertools::Itertools;

use super::CountError;
use super::budget::Budget;
use super::deal_count::DealCount;
use super::formula::Formula;
use super::terms::{FALSE, TermId};
use crate::condition::{Condition, Node, Operator};
use crate::dealing::Setup;

/// One attempt may take this share of a budget, so that a few that fail leave room for others.
const ATTEMPTS_PER_BUDGET: usize = 6;

pub struct Clauses {
    formula: Formula,
    tests: Vec<TermId>,
    /// Whether every deal that meets all the tests meets the condition.
    is_whole: bool,
}

impl Clauses {
    pub fn new(setup: &Setup, condition: &Condition, budget: &mut Budget) -> Self {
        let program = &*condition.0;
        let mut formula = Formula::new(setup, condition, budget);
        let mut tests = Vec::new();
        let mut is_whole = program.needed_dice().is_empty();
        let mut seen = HashSet::default();
        let mut waiting = vec![program.test];
        while let Some(node) = waiting.pop() {
            if !seen.insert(node.0) {
                continue;
            }
            if let Node::Binary(Operator::And, left, right) = program.nodes[node.0] {
                waiting.extend([right, left]);
            } else if let Ok(clause) = formula.node(node) {
                // A deal for which it has no value stays in, to be reported if it is drawn. Unlike
                // in a search, that never happens where another clause rules the deal out.
                let is_met = formula.terms.is_true(clause.value);
                let test = formula.terms.any(&[is_met, clause.fault]);
                tests.extend(formula.terms.clauses_of(test));
                is_whole &= clause.fault == FALSE;
            } else {
                is_whole = false;
            }
        }
        Self {
            formula,
            tests: tests.into_iter().unique().collect(),
            is_whole,
        }
    }

    pub fn count_all(&mut self, budget: &mut Budget) -> Result<Arc<DealCount>, CountError> {
        let mut count = DealCount::new(&mut self.formula, &self.tests, budget)?;
        count.is_whole |= self.is_whole;
        Ok(Arc::new(count))
    }

    /// Counts all of the clauses if they fit one attempt. Otherwise adds those that fit, the rarest
    /// first, until the count is empty or good enough. `None` if not even one fits.
    pub fn count_some(
        &mut self,
        budget: &mut Budget,
        is_good_enough: impl Fn(&Arc<DealCount>, &mut Budget) -> bool,
    ) -> Option<Arc<DealCount>> {
        let steps = budget.steps / ATTEMPTS_PER_BUDGET;
        if let Ok(all) = budget.with_at_most(steps, |budget| self.count_all(budget)) {
            return Some(all);
        }
        let kinds = self.tests_by_kind();
        let formula = &mut self.formula;
        let mut attempt = |tests: &[TermId], budget: &mut Budget| {
            let count = |budget: &mut Budget| DealCount::new(formula, tests, budget);
            budget.with_at_most(steps, count).ok()
        };
        // Hands that want more than the deck has, such as 41 points, show it without the other clauses.
        let mut by_kind = kinds.iter().filter_map(|tests| attempt(tests, budget));
        if let Some(none) = by_kind.find(DealCount::is_empty) {
            return Some(Arc::new(none));
        }
        let with_share = |&test: &TermId| Some((attempt(&[test], budget)?.share(), test));
        let rarest_first = self.tests.iter().filter_map(with_share).sorted();

        let mut chosen = Vec::new();
        let mut best = None;
        for (_, test) in rarest_first {
            let Some(deals) = attempt(&[&chosen[..], &[test]].concat(), budget) else {
                continue;
            };
            chosen.push(test);
            let counted = best.insert(Arc::new(deals));
            if counted.is_empty() || is_good_enough(counted, budget) {
                break;
            }
        }
        best
    }

    /// The lists of several tests that put the same worths on the cards, such as all those of points.
    fn tests_by_kind(&mut self) -> Vec<Vec<TermId>> {
        let mut kinds: BTreeMap<BTreeSet<_>, Vec<TermId>> = BTreeMap::new();
        for &test in &self.tests {
            let totals = self.formula.totals_in(&[test]).into_iter();
            let worths = totals.map(|total| self.formula.totals[total].worths.clone());
            kinds.entry(worths.collect()).or_default().push(test);
        }
        let is_worth_trying = |tests: &Vec<TermId>| (2..self.tests.len()).contains(&tests.len());
        kinds.into_values().filter(is_worth_trying).collect()
    }
}

/// As much of the condition as is quick to count. `None` if the setup is not fair, or nothing was counted.
pub fn count_quickly(setup: &Setup, condition: &Condition) -> Option<Arc<DealCount>> {
    CountError::check(setup, condition).ok()?;
    let mut budget = Budget::QUICK;
    let mut clauses = Clauses::new(setup, condition, &mut budget);
    clauses.count_some(&mut budget, |_, _| false)
}
