//! Exact odds and histograms.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::One;

use super::budget::{Budget, STEPS_PER_SUM};
use super::build::build_graph;
use super::cases::count_cases;
use super::formula::Formula;
use super::graph::Ending;
use super::narrowing::{Narrowing, News};
use super::terms::{FALSE, TermId, Unknown};
use super::ways::{Figures, MOST_ROWS, Ways, figures_of};
use super::{CountError, Fraction};
use crate::condition::{ArithmeticError, Bounds, Condition};
use crate::dealing::Setup;

impl Condition {
    /// The exact chance that a deal of this setup meets it. The seed makes no difference.
    ///
    /// ```
    /// use card_table::{Condition, Game, Options, Seed, Setup};
    ///
    /// let setup = Setup::new(Game::built_in("bridge")?, Seed::new("7")?, Options::default())?;
    /// let huge = Condition::new("hcp(north) >= 35", setup.game())?;
    /// assert_eq!(huge.odds(&setup)?.to_string(), "1/922984825");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is too large to count or has no value for some deal, or if the setup is not fair.
    pub fn odds(&self, setup: &Setup) -> Result<Fraction, CountError> {
        let mut budget = Budget::FULL;
        Ok(count_ways(setup, self, &mut budget)?.odds())
    }

    /// Each value that an expression such as `hcp(north)` can have, with its exact chance.
    ///
    /// # Errors
    /// As for [`Condition::odds`].
    pub fn histogram(&self, setup: &Setup) -> Result<BTreeMap<i64, Fraction>, CountError> {
        let mut budget = Budget::FULL;
        let Ways { met, all } = count_ways(setup, &self.as_figure(), &mut budget)?;
        let row = |(values, ways): (Figures, BigUint)| (values[0], Fraction::new(ways, &all));
        Ok(met.into_iter().map(row).collect())
    }
}

/// The condition may have the figures of one statistic, and no more.
pub fn count_ways(
    setup: &Setup,
    condition: &Condition,
    budget: &mut Budget,
) -> Result<Ways, CountError> {
    CountError::check(setup, condition)?;
    let counted = match count_paths(setup, condition, budget) {
        // That is also what comes of a word that has no terms, such as `wins`.
        Err(CountError::TooLarge) => count_cases(setup, condition, budget),
        counted => counted,
    };
    match counted {
        Err(CountError::TooLarge) if condition.0.may_overflow() => {
            Err(CountError::Arithmetic(ArithmeticError::Overflow))
        }
        counted => counted,
    }
}

/// By a graph.
pub(super) fn count_paths(
    setup: &Setup,
    condition: &Condition,
    budget: &mut Budget,
) -> Result<Ways, CountError> {
    let mut formula = Formula::new(setup, condition, budget);
    let test = formula.node(condition.0.test)?;
    let is_met = formula.terms.is_true(test.value);
    let mut faults = vec![test.fault];
    let mut figures = Vec::new();
    for &figure in &condition.0.figures {
        let figure = formula.node(figure)?;
        figures.push(figure.value);
        faults.push(formula.terms.all(&[is_met, figure.fault]));
    }
    for fault in faults.into_iter().filter(|&fault| fault != FALSE) {
        if !ways_of(&mut formula, fault, &[], budget)?.met.is_empty() {
            return Err(CountError::Arithmetic(ArithmeticError::DivisionByZero));
        }
    }
    ways_of(&mut formula, is_met, &figures, budget)
}

fn ways_of(
    formula: &mut Formula,
    test: TermId,
    figures: &[TermId],
    budget: &mut Budget,
) -> Result<Ways, CountError> {
    let clauses = formula.terms.clauses_of(test);
    let (grouping, graph) = build_graph(formula, &clauses, figures, budget)?;
    budget.spend(graph.steps_per_pass())?;
    let mut reaching = vec![BigUint::one()];
    for layer in &graph.layers {
        reaching = layer.forward(&layer.ways, &reaching);
    }
    let mut endings: WaysByEnding = graph.endings.into_iter().zip(reaching).collect();
    let mut all = grouping.all_deals;
    for die in formula.condition.0.needed_dice() {
        all *= formula.condition.0.dice[die];
        endings = roll(formula, die, &endings, budget)?;
    }
    // Nothing is unknown any more.
    let value = |&term: &TermId| formula.terms.bounds(term).low as i64;
    let met = endings
        .into_iter()
        .map(|(ending, ways)| (figures_of(ending.figures.iter().map(value)), ways))
        .collect();
    Ok(Ways { met, all })
}

/// Each ending whose test may still hold, with the ways to get there.
type WaysByEnding = BTreeMap<Ending, BigUint>;

/// A range of the die's values is halved until the terms no longer depend on where in it the die
/// falls, so a die of many sides takes few steps.
fn roll(
    formula: &mut Formula,
    die: usize,
    before: &WaysByEnding,
    budget: &mut Budget,
) -> Result<WaysByEnding, CountError> {
    let unknown = Unknown::Die(die);
    let all_sides = Bounds::new(0, formula.condition.0.dice[die] as i128 - 1);
    let terms = &mut formula.terms;
    let mut after = WaysByEnding::new();
    for (ending, ways) in before {
        let mut ranges = vec![all_sides];
        while let Some(rest) = ranges.pop() {
            let mut narrowing = Narrowing::new(vec![News {
                unknown,
                known: 0,
                rest,
            }]);
            let test = narrowing.apply(terms, ending.test);
            let figures = narrowing.apply_to_each(terms, ending.figures.clone());
            budget.spend(STEPS_PER_SUM + terms.take_steps())?;
            if test == FALSE {
                continue;
            }
            let unknowns = terms.unknowns_in(&[&[test], &figures[..]].concat());
            if unknowns.contains(&unknown) {
                let middle = rest.low.midpoint(rest.high);
                ranges.push(Bounds::new(rest.low, middle));
                ranges.push(Bounds::new(middle + 1, rest.high));
            } else {
                let sides = (rest.high - rest.low + 1) as u64;
                *after.entry(Ending { test, figures }).or_default() += ways * sides;
            }
        }
        if after.len() > MOST_ROWS {
            return Err(CountError::TooLarge);
        }
    }
    Ok(after)
}
