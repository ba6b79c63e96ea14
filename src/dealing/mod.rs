//! How a seed and a deal number become a deal. docs/how-a-deal-is-made.md states the rules.
//!
//! A `Setup` ties a game to a `Seed` and `Options`. For each `DealNumber`, `Picks` gives the random
//! indices, and a `Pool` draws the cards. A `Table` does that one `Step` at a time. A `Dealer` makes
//! the same `Deal` in bulk, in `lanes` where it can and else through `shuffle`.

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
#[cfg(feature = "cli")]
mod shuffler;
mod source;
mod step;
mod table;

pub use board::{Board, BoardName};
pub(crate) use chacha::{KeyUse, Words, take_pick};
pub use deal::Deal;
pub use dealer::Dealer;
pub(crate) use dealer::DealtSets;
pub use error::SetupError;
pub use given::{Gift, turns_of};
pub(crate) use landlord::Landlord;
pub(crate) use lanes::{InstructionSet, Lanes};
pub use options::{Generator, Method, Options, Pattern, Sort};
pub(crate) use picks::Picks;
pub use pool::Pool;
pub use seed::{DealNumber, DealRange, Seed};
pub use setup::Setup;
pub(crate) use setup::{card_order, route};
pub(crate) use shuffle::shuffle;
#[cfg(feature = "cli")]
pub use shuffler::{MOST_RIFFLES, Shuffler, Shuffling};
pub use source::{RandomSource, SeededSource};
pub use step::{Outcome, Step, Swap};
pub use table::Table;
