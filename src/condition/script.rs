//! All that a script says.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use strum::VariantNames;

use super::compiled::Program;
use super::measure::{Measure, POINT_COUNTS, PointCount};
use super::node::{Node, NodeId, Operator};
use super::shapes::ShapePattern;
use super::{Condition, PokerClass};
use crate::cards::{Card, CardMask};
use crate::dealing::Seed;
use crate::game::{BoardMarks, Game, HandOrPart};
use crate::text::Message;

/// Where a text comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ScriptOrigin {
    /// As in `dealer`, the last of several conditions counts.
    File,
    /// One expression, after any variables.
    Condition,
    /// One expression to measure, which may use the variables of the text before it.
    Figure,
}

#[derive(Debug, Clone)]
pub(crate) struct Axis {
    pub figure: NodeId,
    /// The values that get a row. An `average` has no rows.
    pub range: Option<RangeInclusive<i64>>,
}

/// An `average` or a `frequency`.
#[derive(Debug, Clone)]
pub(crate) struct Statistic {
    pub label: String,
    /// One figure, or the two of a joint frequency.
    pub axes: Vec<Axis>,
    /// What the values from 0 on are called, if they have names.
    pub value_names: &'static [&'static str],
}

impl Statistic {
    /// `nodes` are those of its script.
    pub(super) fn new(label: String, axes: Vec<Axis>, nodes: &[Node]) -> Self {
        let value_names = match nodes[axes[0].figure.0] {
            Node::Measure(_, Measure::PokerClass) => PokerClass::VARIANTS,
            _ => &[],
        };
        Self {
            label,
            axes,
            value_names,
        }
    }

    /// An `average` has none.
    pub fn has_histogram(&self) -> bool {
        self.axes[0].range.is_some()
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Script {
    pub predeal: Vec<(HandOrPart, Card)>,
    pub produce: Option<u64>,
    pub generate: Option<u64>,
    pub seed: Option<Seed>,
    pub title: Option<String>,
    pub marks: BoardMarks,
    pub statistics: Vec<Statistic>,
    /// Whether it asks for particular cards, which are quicker given than waited for.
    pub names_cards: bool,
    /// Where its words may not mean what its writer thinks, whatever is dealt.
    pub(super) warnings: Vec<Message>,
    /// Each pattern of each shape, with the sections that it is asked of.
    pub(super) shape_patterns: Vec<(Vec<usize>, ShapePattern)>,
    pub(super) game: Game,
    /// A mask for each of the game's named cards, which all mentions of `sets` share.
    pub(super) name_masks: Option<Arc<[CardMask]>>,
    pub(super) nodes: Vec<Node>,
    pub(super) variables: HashMap<String, NodeId>,
    pub(super) point_counts: Vec<PointCount>,
    /// How many sides each mention of `rnd` has.
    pub(super) dice: Vec<usize>,
    pub(super) test: Option<NodeId>,
    /// `predeal`'s suit lengths, which hold whatever the condition is.
    pub(super) lengths: Vec<NodeId>,
}

impl Script {
    /// Keeps every deal.
    pub fn empty(game: &Game) -> Self {
        Self {
            predeal: Vec::new(),
            produce: None,
            generate: None,
            seed: None,
            title: None,
            marks: BoardMarks::default(),
            statistics: Vec::new(),
            warnings: Vec::new(),
            shape_patterns: Vec::new(),
            names_cards: false,
            game: game.clone(),
            name_masks: None,
            nodes: Vec::new(),
            variables: HashMap::new(),
            point_counts: POINT_COUNTS.map(|(_, points)| points.to_vec()).into(),
            dice: Vec::new(),
            test: None,
            lengths: Vec::new(),
        }
    }

    /// How many terms it has, which is what its time and memory grow with.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// How many values its statistics take of each deal.
    pub fn figures(&self) -> usize {
        let statistics = self.statistics.iter();
        statistics.map(|statistic| statistic.axes.len()).sum()
    }

    pub fn has_condition(&self) -> bool {
        self.test.is_some() || !self.lengths.is_empty()
    }

    /// Whether it asks anything that ranks alone cannot answer.
    pub fn needs_suits(&self) -> bool {
        let asks = |node: &Node| matches!(node, Node::Measure(_, measure) if measure.needs_suits());
        self.nodes.iter().any(asks)
    }

    /// The condition, with the statistics as its figures.
    pub fn condition(&self) -> Condition {
        self.condition_measuring(&self.statistics)
    }

    /// The condition, with some of the statistics as its figures.
    pub fn condition_measuring(&self, statistics: &[Statistic]) -> Condition {
        let mut nodes = self.nodes.clone();
        let mut add = |node| {
            nodes.push(node);
            NodeId(nodes.len() - 1)
        };
        let mut test = self.test.unwrap_or_else(|| add(Node::Number(1)));
        for &length in &self.lengths {
            test = add(Node::Binary(Operator::And, length, test));
        }
        let axes = statistics.iter().flat_map(|statistic| &statistic.axes);
        Condition(Arc::new(Program {
            game: self.game.clone(),
            nodes,
            point_counts: self.point_counts.clone(),
            dice: self.dice.clone(),
            test,
            figures: axes.map(|axis| axis.figure).collect(),
        }))
    }
}
