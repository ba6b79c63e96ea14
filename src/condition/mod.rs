//! The language of conditions and scripts, which docs/deals-to-order.md describes.
//!
//! `tokens` cuts the text up, and the `Parser` turns `statements` and each `expression` into the nodes
//! of a `Script`, unless it finds `slips`. From that comes a `Condition`. An `Evaluator` works it out for
//! many deals at once, with `measure` and `poker`.  A `Finder`, such as a `Search`, feeds it one batch
//! after another.

mod actions;
mod bounds;
mod compiled;
mod error;
mod evaluator;
mod expression;
mod figures;
mod finder;
mod functions;
mod hands;
pub(crate) mod measure;
mod named_cards;
mod node;
mod node_bounds;
mod operation;
mod parser;
mod poker;
mod poker_hands;
mod script;
mod search;
mod shapes;
mod slips;
mod statements;
mod tokens;

pub(crate) use bounds::Bounds;
pub use compiled::Condition;
pub(crate) use compiled::Program;
pub use error::{ArithmeticError, ConditionError};
pub(crate) use evaluator::Evaluator;
pub(crate) use figures::figures_of;
pub(crate) use finder::{Finder, Matches};
pub(crate) use functions::{example_call, example_condition};
pub(crate) use node::{Node, NodeId, Operator};
pub(crate) use poker::{POKER_CARDS, PokerClass, Strength};
pub(crate) use poker_hands::{BestFive, strengths};
pub(crate) use script::{Script, ScriptOrigin, Slips, Statistic};
pub(crate) use search::DEFAULT_TRIES;
pub use search::Search;
pub(crate) use shapes::Shapes;
