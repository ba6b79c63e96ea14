//! The command line. It converts arguments, calls a layer above, and prints.
//!
//! `commands::command_line` parses the arguments and calls the command's own file. `args` has the
//! options that several commands share, and turns them into plain values such as a `PlanRequest`.
//! `io` has the streams and files, and the `Failure` that ends a command.
//!
//! In `deal`, the arguments become a `PlanRequest`, so nothing above knows a flag. `Plan::search`
//! shares the deal numbers out among threads, and the deals that are kept come back in order. Each
//! goes through a `FileEncoder` to the `DealWriter`, whose `AtomicFile` then takes the target's place.
//! A failure on the way is a `Message`, which this module has translated and gives an exit status.

mod args;
mod commands;
mod io;

use std::process::ExitCode;

use args::system_display;
#[cfg(any(test, feature = "rig", target_os = "wasi"))]
pub use commands::command_line::launch_of;
use io::{ExitStatus, Failure};

use crate::process::Signal;

/// Runs the command line.
pub fn main() -> ExitCode {
    let mut display = system_display();
    let status = match commands::command_line::run(&mut display) {
        Ok(status) => status,
        Err(failure) if failure.is_closed_pipe() => ExitStatus::Done,
        Err(Failure::Signal(signal)) => Signal(signal).end_program(),
        Err(failure) => {
            failure.tell(display);
            ExitStatus::CouldNot
        }
    };
    ExitCode::from(status as u8)
}
