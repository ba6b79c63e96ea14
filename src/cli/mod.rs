//! The command line: arguments, and a file a command.

mod args;
mod bulk;
mod choice;
mod commands;
mod console;
mod deal_file;
mod dealing_args;
mod failure;
mod look;
mod output;
mod printer;
mod progress;
mod replay;
mod text;

pub use args::{launch_of, parse};
pub use commands::{Boards, Ending, Launch, Motion, SeedSource, Status, run};
pub use dealing_args::clock_seed;
pub use failure::Failure;
pub use look::{Charset, ColourDepth, Look, Theme};
pub use replay::replay_command;
pub use text::{HEAT_BORDERS, HEAT_GLYPHS, bar, binned, evidence, heat_level};
