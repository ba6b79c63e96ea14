//! Counts as much of a condition as fits a budget.
//!
//! A clause is a part of the condition's top-level `and`. A deal that meets the condition meets each
//! clause, so the count of any of them holds all the deals that are wanted, each once.

use std::sync::Arc;

use foldhash::HashSet;
use itertools::Itertools;

use super::budget::Budget;
use super::deal_count::DealCount;
use super::formula::Formula;
use super::terms::{FALSE, TermId};
use super::{CountError, Fraction};
use crate::condition::{Condition, Node, Operator};
use crate::dealing::Setup;

/// One attempt may take this share of a budget, so that a few that fail leave room for others.
const ATTEMPTS_PER_BUDGET: usize = 6;

/// What a count shows of the odds of a condition.
#[derive(Debug, Clone, PartialEq)]
pub struct Rarity {
    /// The odds are no higher than this.
    pub share: Fraction,
    /// Whether they are just this.
    pub is_exact: bool,
}

#[derive(Clone)]
pub struct ClauseCount {
    pub count: Arc<DealCount>,
    /// Whether every deal in the count meets the condition.
    pub is_whole: bool,
}

pub struct Clauses {
    formula: Formula,
    tests: Vec<TermId>,
    /// Whether a deal that meets all the tests meets the condition.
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
                // A deal for which it has no value stays in, and is reported as in a search.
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

    pub fn count_all(&mut self, budget: &mut Budget) -> Result<ClauseCount, CountError> {
        Ok(ClauseCount {
            count: Arc::new(DealCount::new(&mut self.formula, &self.tests, budget)?),
            is_whole: self.is_whole,
        })
    }

    /// Counts all of the clauses if they fit one attempt. Otherwise adds those that fit, the rarest
    /// first, until the count is empty or good enough. `None` if not even one fits.
    pub fn count_some(
        &mut self,
        budget: &mut Budget,
        is_good_enough: impl Fn(&ClauseCount) -> bool,
    ) -> Option<ClauseCount> {
        let steps = budget.steps / ATTEMPTS_PER_BUDGET;
        if let Ok(all) = budget.with_at_most(steps, |budget| self.count_all(budget)) {
            return Some(all);
        }
        let mut attempt = |tests: &[TermId]| {
            let count = |budget: &mut Budget| DealCount::new(&mut self.formula, tests, budget);
            budget.with_at_most(steps, count).ok()
        };
        let with_share = |&test: &TermId| Some((attempt(&[test])?.share(), test));
        let rarest_first = self.tests.iter().filter_map(with_share).sorted();

        let mut chosen = Vec::new();
        let mut best = None;
        for (_, test) in rarest_first {
            let Some(count) = attempt(&[&chosen[..], &[test]].concat()) else {
                continue;
            };
            chosen.push(test);
            let counted = best.insert(ClauseCount {
                count: Arc::new(count),
                is_whole: false,
            });
            if counted.count.is_empty() || is_good_enough(counted) {
                break;
            }
        }
        best
    }
}

impl ClauseCount {
    pub fn rarity(&self) -> Rarity {
        Rarity {
            share: self.count.share(),
            is_exact: self.is_whole || self.count.is_empty(),
        }
    }
}

#[cfg(feature = "cli")]
impl Rarity {
    /// As far as a quick count shows it. `None` if the setup is not fair, or nothing was counted.
    pub fn of(setup: &Setup, condition: &Condition) -> Option<Self> {
        CountError::check(setup, condition).ok()?;
        let mut budget = Budget::QUICK;
        let mut clauses = Clauses::new(setup, condition, &mut budget);
        Some(clauses.count_some(&mut budget, |_| false)?.rarity())
    }
}
