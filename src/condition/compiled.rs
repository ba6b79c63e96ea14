use std::sync::Arc;

use super::measure::PointCount;
use super::node::{Node, NodeId};
use super::{ArithmeticError, ConditionError, Evaluator, Script, ScriptOrigin};
use crate::dealing::Deal;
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

impl Condition {
    /// Compiles an expression, which may follow some variables' definitions.
    ///
    /// # Errors
    /// If the text has a mistake, or names a hand that the game lacks.
    pub fn new(text: &str, game: &Game) -> Result<Self, ConditionError> {
        Ok(Script::new(text, ScriptOrigin::Condition, game)?.condition())
    }

    /// Whether a deal of the game meets it. To try many deals, a [`Search`](super::Search) is faster.
    ///
    /// # Errors
    /// If the condition divides by 0 or overflows for this deal.
    pub fn holds(&self, deal: &Deal) -> Result<bool, ArithmeticError> {
        Evaluator::new(self).holds(deal)
    }
}
