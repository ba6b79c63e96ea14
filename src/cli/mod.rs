//! The command line: arguments, and a file a command.

mod args;
mod choice;
mod commands;
mod console;
mod deal_file;
mod deal_format;
mod dealing_args;
mod document;
mod draft;
mod failure;
mod given_cards;
mod interrupt;
mod look_args;
mod outlet;
mod output;
mod pieces;
mod plan;
mod printer;
mod progress;
mod reading_args;
mod replay;
mod seal;
mod search_run;
mod small_file;
mod statistics;
mod text;
mod usage;
mod wish_args;

use std::process::ExitCode;

#[cfg(any(test, feature = "rig"))]
pub use args::launch_of;
#[cfg(test)]
pub use commands::closing_words;
use failure::{ExitStatus, Failure};

/// Runs the command line.
pub fn main() -> ExitCode {
    let mut look = look_args::system_look();
    look_args::apply_defaults(&mut look);
    let status = match args::run(&mut look) {
        Ok(status) => status,
        Err(failure) if failure.is_closed_pipe() => ExitStatus::Done,
        Err(Failure::Signal(signal)) => {
            // Ending by the signal itself lets a shell script that called us stop too.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            ExitStatus::CouldNot
        }
        Err(failure) => {
            failure.tell(look);
            ExitStatus::CouldNot
        }
    };
    ExitCode::from(status as u8)
}
