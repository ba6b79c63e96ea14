//! Deals to order: the language of conditions and scripts, and the search for deals that meet
//! one. docs/deals-to-order.md describes the language.

mod actions;
mod compiled;
mod error;
mod evaluator;
mod expression;
mod functions;
mod hands;
mod measure;
mod node;
mod parser;
mod script;
mod search;
mod shapes;
mod statements;
mod tokens;

pub use compiled::Condition;
pub use error::{ArithmeticError, ConditionError};
pub(crate) use evaluator::Evaluator;
pub(crate) use script::{Script, ScriptOrigin, Statistic};
pub use search::Search;
pub(crate) use search::{DEFAULT_TRIES, Matches};
