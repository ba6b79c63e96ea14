//! A condition, ready to be worked out.

use std::sync::Arc;

use itertools::Itertools;

use super::Bounds;
use super::measure::PointCount;
use super::node::{Node, NodeId};
use crate::game::Game;

/// What a deal must meet, in the language of the `dealer` program, compiled for one game.
///
/// ```
/// use card_table::{Condition, DealNumber, Game, Options, Search, Seed, Setup};
///
/// let setup = Setup::new(Game::built_in("bridge")?, Seed::new("7")?, Options::default())?;
/// let strong = Condition::new("hcp(south) >= 20", setup.game())?;
/// let found = Search::new(&setup, &strong).first(DealNumber::FIRST, 1_000_000)?;
///
/// let mut dealer = card_table::Dealer::new(&setup);
/// assert!(strong.holds(dealer.deal(found.ok_or("no deal is that strong")?))?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Condition(pub(crate) Arc<Program>);

#[derive(Debug, Clone)]
pub(crate) struct Program {
    pub game: Game,
    pub nodes: Vec<Node>,
    pub point_counts: Vec<PointCount>,
    /// How many sides each die has.
    pub dice: Vec<usize>,
    /// Those of the script's own nodes. The later ones are tests, which cannot overflow.
    pub bounds: Vec<Bounds>,
    pub test: NodeId,
    /// What is measured of each deal that is kept.
    pub figures: Vec<NodeId>,
}

impl Program {
    /// The places of the nodes that the test or a figure depends on, in order.
    pub fn needed_nodes(&self) -> Vec<usize> {
        let mut is_needed = vec![false; self.nodes.len()];
        for root in self.figures.iter().chain([&self.test]) {
            is_needed[root.0] = true;
        }
        for (index, node) in self.nodes.iter().enumerate().rev() {
            for operand in node.operands() {
                is_needed[operand.0] |= is_needed[index];
            }
        }
        is_needed.iter().positions(|&needed| needed).collect()
    }

    pub fn may_overflow(&self) -> bool {
        let needed = self.needed_nodes().into_iter();
        let mut bounds = needed.filter_map(|node| self.bounds.get(node));
        bounds.any(|bounds| !bounds.fit_64_bits())
    }

    /// The places of the dice that the test or a figure depends on.
    pub fn needed_dice(&self) -> Vec<usize> {
        let die_of = |node: usize| self.nodes[node].try_as_die_ref().copied();
        self.needed_nodes().into_iter().filter_map(die_of).collect()
    }
}

impl Condition {
    pub(crate) fn is_of(&self, game: &Game) -> bool {
        self.0.game == *game
    }

    pub(crate) fn without_figures(&self) -> Self {
        let mut program = Program::clone(&self.0);
        program.figures.clear();
        Self(Arc::new(program))
    }

    /// Keeps every deal, and measures this one's expression.
    pub(crate) fn as_figure(&self) -> Self {
        let mut program = Program::clone(&self.0);
        program.figures = vec![program.test];
        program.test = NodeId(program.nodes.len());
        program.nodes.push(Node::Number(1));
        Self(Arc::new(program))
    }
}
