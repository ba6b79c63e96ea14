//! The command line: arguments, and a file a command.

mod args;
mod commands;
pub mod deal_format;
pub mod document;
pub mod io;
pub mod printer;

use std::process::ExitCode;

use args::{apply_defaults, system_display};
use io::{ExitStatus, Failure};

pub use args::{DealingArgs, DeckArgs, Filter, PickArgs, help, tell_warnings};
#[cfg(test)]
pub use commands::closing_words;
#[cfg(any(test, feature = "rig"))]
pub use commands::command_line::launch_of;

/// Runs the command line.
pub fn main() -> ExitCode {
    let mut display = system_display();
    apply_defaults(&mut display);
    let status = match commands::command_line::run(&mut display) {
        Ok(status) => status,
        Err(failure) if failure.is_closed_pipe() => ExitStatus::Done,
        Err(Failure::Signal(signal)) => {
            // Ending by the signal itself lets a shell script that called us stop too.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            ExitStatus::CouldNot
        }
        Err(failure) => {
            failure.tell(display);
            ExitStatus::CouldNot
        }
    };
    ExitCode::from(status as u8)
}
