//! How a seed and a deal number become a deal. docs/how-a-deal-is-made.md states the rules.

mod board;
mod c_rand;
mod chacha;
mod deal;
mod dealer;
mod error;
mod given;
mod landlord;
pub(crate) mod lanes;
mod options;
mod picks;
mod pool;
mod seed;
mod setup;
mod shuffle;
mod source;
mod step;
mod table;
mod trace;

pub use deal::Deal;
pub use dealer::Dealer;
pub use error::SetupError;
pub(crate) use landlord::Landlord;
pub use options::{Generator, Method, Options, Pattern, Sort};
pub(crate) use picks::Picks;
pub use pool::Pool;
pub use seed::{DealNumber, Seed};
pub use setup::Setup;
pub(crate) use setup::card_order;
pub(crate) use setup::{route, turns_of};
pub(crate) use shuffle::shuffle;
pub use source::{RandomSource, SeededSource};
pub use step::{Outcome, Step, Swap};
pub use table::Table;

pub use board::{Board, BoardName};
pub(crate) use trace::{Answers, Trace, TraceFrame};
