//! All that a script says.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;
use strum::VariantNames;

use super::compiled::Program;
use super::measure::{Measure, POINT_COUNTS, PointCount};
use super::node::{Node, NodeId, Operator};
use super::{Bounds, Condition, PokerClass};
use crate::cards::{Card, CardMask};
use crate::dealing::{Landlord, Seed, Setup};
use crate::game::{BoardMarks, Game, Hand, HandOrPart};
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

/// What becomes of a text that cannot mean what it says.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Slips {
    #[default]
    Refused,
    /// With a warning. That is for a seal, and for the library.
    Kept,
}

#[derive(Debug, Clone)]
pub(crate) struct Axis {
    pub figure: NodeId,
    /// The values that get a row. An `average` has no rows.
    pub range: Option<RangeInclusive<i64>>,
}

/// An `average` or a `frequency`.
#[derive(Debug, Clone, Default)]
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

    /// A value of its first figure, by its name if it has one.
    pub fn name_of(&self, value: i64) -> String {
        let name = usize::try_from(value)
            .ok()
            .and_then(|value| self.value_names.get(value));
        name.map_or_else(|| value.to_string(), ToString::to_string)
    }

    /// An `average` has none.
    pub fn has_histogram(&self) -> bool {
        self.axes[0].range.is_some()
    }
}

#[derive(Debug, Clone, Default)]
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
    pub warnings: Vec<Message>,
    pub slips: Slips,
    /// Whether it asks who wins, which depends on every player.
    pub has_showdown: bool,
    /// Whether a figure says `hand` for one of several.
    pub has_own_hand: bool,
    /// How many cards each hand is dealt.
    pub hand_sizes: Vec<usize>,
    /// The one that a figure calls `hand`: the landlord's, or the first player's among those of the commonest size.
    pub own_hand: usize,
    pub(super) landlord: Option<Landlord>,
    pub game: Game,
    /// A mask for each of the game's ranks or names, which all mentions of `sets` share.
    pub(super) set_masks: Option<Arc<[CardMask]>>,
    pub(super) nodes: Vec<Node>,
    /// Those of each node.
    pub(super) bounds: Vec<Bounds>,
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
            hand_sizes: game.hands().iter().map(Hand::size).collect(),
            own_hand: game.players().next().unwrap_or(0),
            game: game.clone(),
            point_counts: POINT_COUNTS.map(|(_, points)| points.to_vec()).into(),
            ..Self::default()
        }
    }

    /// The same, for a text that is to be asked of this setup's deals.
    pub fn for_setup(setup: &Setup) -> Self {
        let hands = 0..setup.game().hands().len();
        let hand_sizes = hands.map(|hand| setup.hand_size(hand)).collect_vec();
        let is_dealt = |&hand: &usize| hand_sizes[hand] > 0;
        let players = setup.game().players().filter(is_dealt).collect_vec();
        let by_size = players.iter().counts_by(|&hand| hand_sizes[hand]);
        let alike = |&&hand: &&usize| by_size[&hand_sizes[hand]];
        let usual = players.iter().rev().max_by_key(alike).copied().unwrap_or(0);
        Self {
            own_hand: setup.landlord().map_or(usual, |landlord| landlord.hand),
            hand_sizes,
            landlord: setup.landlord(),
            ..Self::empty(setup.game())
        }
    }

    pub(super) fn cards_in(&self, sections: &[usize]) -> usize {
        let all = self.game.sections();
        let size_of = |section: HandOrPart| {
            let hand_size = self.hand_sizes.get(section.hand).copied().unwrap_or(0);
            self.game.span_of(section, hand_size).len()
        };
        sections.iter().map(|&section| size_of(all[section])).sum()
    }

    /// The first part that is measured without the rest of its hand.
    pub fn measured_part(&self) -> Option<HandOrPart> {
        let all = self.game.sections();
        let mut measured = self.nodes.iter().flat_map(Node::measured);
        measured.find_map(|sections| {
            sections.iter().map(|&section| all[section]).find(|part| {
                let mut of_hand = self.game.sections_of(HandOrPart::whole(part.hand));
                !of_hand.all(|section| sections.contains(&section))
            })
        })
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
        !self.game.faces().are_named() && self.nodes.iter().any(asks)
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
            bounds: self.bounds.clone(),
            test,
            figures: axes.map(|axis| axis.figure).collect(),
        }))
    }
}
