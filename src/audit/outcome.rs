//! The outcome of one test: its p-value, and the cell that tells most.

use std::ops::Range;

use strum::{EnumIter, IntoStaticStr};

use crate::dealing::Pattern;
use crate::text::Message;

/// With fewer deals, the tests' approximations are not vouched for, and would find little.
pub(crate) const LEAST_DEALS: u64 = 100;

/// Those of the tally are reported in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Test {
    CardHand,
    /// The card-by-hand table, pooled along the fresh deck's own order. A faint memory of that order
    /// is spread too thin over the full table to show.
    UnshuffledHand,
    CardPosition,
    Neighbours,
    SharedHand,
    NextHand,
    NextPosition,
    RisingSequences,
    Repeats,
    /// By its name.
    Figure(&'static str),
}

impl Test {
    /// Whether it looks at the order of dealing, and not at who gets a card.
    pub(super) fn needs_order(self) -> bool {
        matches!(
            self,
            Self::CardPosition | Self::Neighbours | Self::NextPosition | Self::RisingSequences
        )
    }
}

/// What a cell is of. The test says what a row and a column have to do with each other.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Label {
    /// By its index in the deck.
    Card(usize),
    Hand(usize),
    Positions(Range<usize>),
    Undealt,
    /// Some of a figure's values.
    Values(Message),
}

/// The cell that lies furthest from what is expected.
///
/// Its numbers are shares, but means for a deal in the test of rising sequences, and pairs of equal
/// deals in that of repeats.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Worst {
    /// A row's and a column's, or a figure's values, or none where only one thing is counted.
    pub labels: Vec<Label>,
    pub seen: f64,
    pub expected: f64,
}

impl Worst {
    pub fn new(labels: Vec<Label>, seen: f64, expected: f64) -> Self {
        Self {
            labels,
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

    /// The test's name, such as `card-hand`, or the name of a figure.
    pub fn name(&self) -> &'static str {
        match self.test {
            Test::Figure("hand patterns") => "hand-patterns",
            Test::Figure("high-card points") => "high-card-points",
            Test::Figure(name) => name,
            test => test.into(),
        }
    }

    /// The chance that fair deals lie at least this far from what is expected.
    pub fn p(&self) -> f64 {
        self.p
    }
}
