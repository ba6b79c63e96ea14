//! The options that several commands share, and what turns them into plain values.
//!
//! Each struct of options has a method that gives what a layer above takes, such as
//! `DealingArgs::request`. `values` parses single values. `help` and `mistakes` put clap's own output
//! into the user's language.

mod boards;
mod dealing;
mod deck;
mod display;
mod filter;
mod help;
mod key;
mod mistakes;
mod output;
mod plan;
mod ranges;
mod reading;
mod seats;
mod values;

pub use boards::{BoardArgs, OccasionArgs};
pub use dealing::{DealingArgs, PickArgs};
pub use deck::{DeckArgs, OwnDeckArgs, as_game_file, built_in_game};
pub use display::{DisplayArgs, language_among, system_display};
pub use filter::{FilterArgs, tell_warnings};
#[cfg(test)]
pub use help::USUAL_OPTIONS;
pub use help::{command_in, examples, help};
pub use key::KeyArgs;
pub use mistakes::mistake;
pub use output::{FileArgs, OutputArgs, TextOrJson};
pub use plan::{PICKING_OPTIONS, PlanArgs, first_given};
pub use ranges::{holdings, poker_cards};
pub use reading::LogArgs;
pub use seats::seats_on_table;
pub use values::{InvalidValue, choice, deal_count, deal_number, number_in, parsed};
