//! A run of deals as plain data, and the work on it that takes threads.
//!
//! The command line or a seal fills in a `PlanRequest`. `Plan::new` compiles its `Filter` and checks
//! the whole. `Plan::search` finds the deals that meet a script, takes each `Measurement`, and
//! reports to an observer. It works through `in_batches`, as bulk dealing does. `ExactOdds` counts what
//! a search would sample, and an `Answer` holds either. For the table, a `Watch` counts a question
//! in mid-deal, and `rarity` the finished hands.

mod answer;
mod estimate;
mod exact;
mod filter;
mod given_cards;
mod plan;
mod rarity;
mod search;
mod statistics;
#[cfg(test)]
mod tests;
mod threads;
mod watch;

pub use answer::{Answer, AnsweredFigure};
pub use estimate::Estimate;
pub use exact::{ExactMeasurement, ExactOdds};
pub use filter::{Filter, Refusal, read_into};
pub use given_cards::{OtherSpellings, parse_given, unknown_hand};
pub use plan::{Plan, PlanRequest};
pub use rarity::{Rarity, rarest_figures};
pub use search::SearchSummary;
pub use statistics::Measurement;
pub use threads::{MemoryNeeds, in_batches};
pub use watch::{Question, Unit, Watch, WatchedRow, has_pot};
