//! The language of conditions and scripts, which docs/deals-to-order.md describes.
//!
//! `tokens` cuts the text up, and the `Parser` turns `statements` and each `expression` into the nodes
//! of a `Script`. From that comes a `Condition`. An `Evaluator` works it out for many deals at once,
//! and a `Search` feeds it one batch of deals after another.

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
#[cfg(feature = "cli")]
mod warnings;

pub use compiled::Condition;
pub use error::{ArithmeticError, ConditionError};
pub(crate) use evaluator::Evaluator;
#[cfg(feature = "cli")]
pub(crate) use functions::{example_call, example_condition};
pub(crate) use script::Script;
#[cfg(feature = "cli")]
pub(crate) use script::{ScriptOrigin, Statistic};
pub use search::Search;
#[cfg(feature = "cli")]
pub(crate) use search::{DEFAULT_TRIES, Matches};
