//! An audit's result: its tests, their verdict, and the figures behind them.

use std::ops::Range;

use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

use super::odds::SuitLengths;
use crate::dealing::Pattern;
use crate::text::named_enums;

/// With fewer deals, the tests' approximations are not vouched for, and would find little.
pub(crate) const LEAST_DEALS: u64 = 100;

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

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Test {
    CardHand,
    UnshuffledHand,
    CardPosition,
    Neighbours,
    SharedHand,
    NextHand,
    NextPosition,
    RisingSequences,
    Repeats,
    HandPatterns,
    HighCardPoints,
    RocketsAndBombs,
}

/// One thing that a test counts. A card is its index in the deck; a hand of `None` is the undealt.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Counted {
    CardInHand {
        card: usize,
        hand: Option<usize>,
    },
    /// The cards that would go to one hand if the deck were not shuffled.
    Unshuffled {
        from: Option<usize>,
        to: Option<usize>,
    },
    CardAt {
        card: usize,
        positions: Option<Range<usize>>,
    },
    Followed {
        card: usize,
        by: usize,
    },
    Together {
        card: usize,
        with: usize,
    },
    HandToHand {
        from: Option<usize>,
        to: Option<usize>,
    },
    PlaceToPlace {
        from: Option<Range<usize>>,
        to: Option<Range<usize>>,
    },
    /// Here the figures are means for a deal, not shares.
    RisingSequences,
    /// Here the figures are numbers of pairs of equal deals, not shares.
    Repeats,
    Figure(Figure),
}

/// The cell that lies furthest from what is expected.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Worst {
    pub cell: Counted,
    pub seen: f64,
    pub expected: f64,
}

impl Worst {
    pub fn new(cell: Counted, seen: f64, expected: f64) -> Self {
        Self {
            cell,
            seen,
            expected,
        }
    }
}

/// The outcome of one test.
#[derive(Debug, Clone, PartialEq)]
pub struct TestResult {
    pub(crate) test: Test,
    /// The way that whole decks were dealt out for this test, if it was not the usual one.
    pub(crate) pattern: Option<Pattern>,
    pub(super) p: f64,
    pub(crate) worst: Worst,
}

impl TestResult {
    pub(super) fn new(test: Test, p: f64, worst: Worst) -> Self {
        Self {
            test,
            pattern: None,
            p,
            worst,
        }
    }

    /// The test's name, such as `card-hand`.
    pub fn name(&self) -> &'static str {
        self.test.into()
    }

    /// The chance that fair deals lie at least this far from what is expected.
    pub fn p(&self) -> f64 {
        self.p
    }
}

/// What an [`Audit`](super::Audit) has found.
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    pub(super) deals: u64,
    pub(super) tests: Vec<TestResult>,
    pub(crate) alpha: Alpha,
    pub(crate) knows_order: bool,
    /// How many of the deals were searched for repeats.
    pub(crate) searched: u64,
    pub(crate) figures: Vec<FigureRow>,
}

impl Report {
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
        let by_order = [
            Test::CardPosition,
            Test::Neighbours,
            Test::NextPosition,
            Test::RisingSequences,
        ];
        for mut test in other.tests {
            if !by_order.contains(&test.test) {
                test.pattern = Some(pattern);
                self.tests.push(test);
            }
        }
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
        self.failed_tests().find(|result| result.test == test)
    }

    pub(crate) fn fails(&self, test: &TestResult) -> bool {
        test.p <= self.threshold()
    }

    /// The test with the smallest p-value; the first, among equals.
    pub(crate) fn strongest_test(&self) -> Option<&TestResult> {
        self.tests.iter().min_by(|a, b| a.p.total_cmp(&b.p))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Figure {
    Pattern(SuitLengths),
    Points(usize),
    BothJokers,
    FourOfAKind,
}

/// A figure's share of all hands, beside its exact chance.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct FigureRow {
    pub figure: Figure,
    pub seen: f64,
    pub exact: f64,
}
