//! A condition, ready to be worked out.

use std::sync::Arc;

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
pub struct Condition(pub(super) Arc<Program>);

#[derive(Debug)]
pub(super) struct Program {
    pub game: Game,
    pub nodes: Vec<Node>,
    pub point_counts: Vec<PointCount>,
    pub test: NodeId,
    /// What is measured of each deal that is kept.
    pub figures: Vec<NodeId>,
}
