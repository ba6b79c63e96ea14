//! An audit's result: its tests, their verdict, and the figures behind them.

use std::cmp::Ordering;
use std::iter::zip;

use itertools::Itertools;
use strum::{Display, VariantArray, VariantNames};

use super::{Bug, Histogram, LEAST_DEALS, Test, TestResult};
use crate::dealing::Pattern;
use crate::text::named_enums;

/// The chance of calling fair deals biased, over all the tests together. The default is 0.001.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Alpha(f64);

impl Alpha {
    /// `None` unless the chance is above 0 and below 1.
    pub fn new(chance: f64) -> Option<Self> {
        (chance > 0.0 && chance < 1.0).then_some(Self(chance))
    }

    /// The chance itself.
    pub fn get(self) -> f64 {
        self.0
    }
}

impl Default for Alpha {
    fn default() -> Self {
        Self(0.001)
    }
}

/// What an audit concludes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// No bias was found. That is not proof that there is none.
    Pass,
    /// A fair dealer would hardly ever give these deals.
    Fail,
    /// There are too few deals to judge, or too few cards to leave anything to chance.
    TooFew,
}

named_enums!(Verdict);

/// What an [`Audit`](super::Audit) has found.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    pub(super) deals: u64,
    pub(super) tests: Vec<TestResult>,
    pub(crate) alpha: Alpha,
    pub(crate) knows_order: bool,
    /// How many of the deals were searched for repeats.
    pub(crate) searched: u64,
    pub(crate) figures: Vec<Histogram>,
    /// The names of the figures that could not be tested.
    pub(crate) left_out: Vec<String>,
    /// Whether each deal showed one hand, and not the whole deck.
    pub(crate) is_of_one_hand: bool,
    pub(crate) looks_like: Option<Bug>,
    /// How often a card could have gone to one hand without being found, and how often is fair.
    pub(crate) hidden_in_a_card: Option<[f64; 2]>,
}

/// Lands and spells are one piece of evidence, so rounding must not choose between them.
fn by_evidence(one: f64, other: f64) -> Ordering {
    (one.ln() as f32).total_cmp(&(other.ln() as f32))
}

impl Report {
    /// For a log that holds nothing but one figure's values.
    pub(crate) fn of_values(histogram: Histogram, alpha: Alpha) -> Self {
        let deals = histogram.hands;
        Self {
            deals,
            tests: Vec::from_iter(histogram.test()),
            alpha,
            searched: deals,
            figures: vec![histogram],
            is_of_one_hand: true,
            ..Self::default()
        }
    }

    /// How many deals were tested.
    pub fn deals(&self) -> u64 {
        self.deals
    }

    /// The tests that these deals allow.
    pub fn tests(&self) -> &[TestResult] {
        &self.tests
    }

    /// A failure if any test's p-value is at most alpha divided by the number of tests.
    pub fn verdict(&self) -> Verdict {
        if self.tests.iter().any(|test| self.fails(test)) {
            Verdict::Fail
        } else if self.deals < LEAST_DEALS || self.tests.is_empty() {
            Verdict::TooFew
        } else {
            Verdict::Pass
        }
    }

    /// Adds the tests of hands from a report on the same decks, dealt out in another pattern.
    pub(crate) fn add_hand_tests(&mut self, other: Self, pattern: Pattern) {
        for (own, others) in zip(&mut self.figures, other.figures) {
            let p = |figure: &Histogram| figure.test().map(|test| test.p);
            // The bars are those of the pattern that has more to show.
            if p(&others) < p(own) {
                *own = others;
            }
        }
        for mut test in other
            .tests
            .into_iter()
            .filter(|test| !test.test.needs_order())
        {
            test.pattern = Some(pattern);
            self.tests.push(test);
        }
    }

    /// Of a test that was run for two patterns, the result with the smaller p-value.
    pub(crate) fn strongest_of_each_test(&self) -> Vec<&TestResult> {
        let tests = self.tests.iter().map(|result| result.test).unique();
        tests.filter_map(|test| self.strongest_of(test)).collect()
    }

    pub(crate) fn strongest_of(&self, test: Test) -> Option<&TestResult> {
        let results = self.tests.iter().filter(|result| result.test == test);
        results.min_by(|a, b| a.p.total_cmp(&b.p))
    }

    /// Those that failed, from the strongest, and then the others as the game lists them.
    pub(crate) fn figures_by_evidence(&self) -> Vec<&Histogram> {
        let failure = |figure: &Histogram| self.failure_of(Test::Figure(figure.name));
        let p = |figure| failure(figure).map_or(1.0, TestResult::p);
        let figures = self.figures.iter();
        figures.sorted_by(|a, b| by_evidence(p(a), p(b))).collect()
    }

    /// Bonferroni's correction, which holds however the tests depend on each other.
    ///
    /// A test fails if its p-value is below this.
    pub fn threshold(&self) -> f64 {
        self.alpha.get() / self.tests.len().max(1) as f64
    }

    /// The tests that found bias.
    pub fn failed_tests(&self) -> impl Iterator<Item = &TestResult> {
        self.tests.iter().filter(|test| self.fails(test))
    }

    /// This test's result, if it found bias.
    pub(crate) fn failure_of(&self, test: Test) -> Option<&TestResult> {
        self.strongest_of(test).filter(|result| self.fails(result))
    }

    pub(crate) fn fails(&self, test: &TestResult) -> bool {
        test.p <= self.threshold()
    }

    /// How far its p-value has come towards the one that fails, on a log scale: 1 is there.
    pub(crate) fn evidence(&self, test: &TestResult) -> f64 {
        (test.p.ln() / self.threshold().ln()).clamp(0.0, 1.0)
    }

    /// The failure that is the easiest to understand, and of those alike the strongest.
    pub(crate) fn telling_failure(&self) -> Option<&TestResult> {
        let is_strongest = |result: &TestResult| self.tests.iter().all(|other| result.p <= other.p);
        let difficulty = |result: &TestResult| match result.test {
            Test::Repeats => 0,
            Test::Figure(_) if self.is_of_one_hand || is_strongest(result) => 1,
            // Whoever logs whole decks may have no players.
            test if test.needs_order() => 2,
            _ => 3,
        };
        let strongest = self.failed_tests().sorted_by(|a, b| by_evidence(a.p, b.p));
        strongest.min_by_key(|result| difficulty(result))
    }
}
