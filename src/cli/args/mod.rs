//!

mod dealing;
mod display;
mod filter;
mod reading;
pub mod usage;
mod values;

pub use dealing::{DealingArgs, DeckArgs, PickArgs, built_in_game, deal_count, deal_number};
pub use display::{DisplayArgs, apply_defaults, language_among, system_display};
pub use filter::{Filter, FilterArgs, TriesArgs, read_into, tell_warnings};
pub use reading::LogArgs;
pub use values::{choice, number_in};
