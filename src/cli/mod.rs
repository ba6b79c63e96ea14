//! The command line. It converts arguments, calls a layer above, and prints.
//!
//! `commands::command_line` parses the arguments and calls the command's own file. `args` has the
//! options that several commands share, and turns them into plain values such as a `PlanRequest`.
//! `io` has the streams and files, and the `Failure` that ends a command.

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
