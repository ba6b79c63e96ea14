//!

mod dealing;
mod display;
mod filter;
mod help;
mod mistakes;
mod reading;
mod values;

pub use dealing::{DealingArgs, DeckArgs, PickArgs, built_in_game};
pub use display::{DisplayArgs, apply_defaults, language_among, system_display};
pub use filter::{Filter, FilterArgs, TriesArgs, read_into, tell_warnings};
pub use help::{command_in, examples, help};
pub use mistakes::mistake;
pub use reading::LogArgs;
pub use values::{InvalidValue, choice, deal_count, deal_number, number_in, parsed};
