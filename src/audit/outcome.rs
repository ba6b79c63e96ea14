//! The outcome of one test: its p-value, and the cell that tells most.

use std::ops::Range;

use strum::IntoStaticStr;

use crate::dealing::Pattern;
use crate::text::Message;

/// With fewer deals, the tests' approximations are not vouched for, and would find little.
pub(crate) const LEAST_DEALS: u64 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr)]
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
    /// A figure's name, and some of its values. One that is a test has none.
    Figure(&'static str, Option<Message>),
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
