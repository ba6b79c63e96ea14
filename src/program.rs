//! The `card-table` program. It is no part of the library's interface.

use std::process::ExitCode;

use crate::cli::{self, Ending, Failure, Status};
use crate::tui;
pub use crate::tui::Rig;

/// Runs the command line.
pub fn main() -> ExitCode {
    let status = match run() {
        Ok(status) => status,
        Err(failure) if failure.is_closed_pipe() => Status::Done,
        Err(Failure::Signal(signal)) => {
            // Ending by the signal itself lets a shell script that called us stop too.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            Status::CouldNot
        }
        Err(failure) => {
            failure.tell();
            Status::CouldNot
        }
    };
    ExitCode::from(status as u8)
}

fn run() -> Result<Status, Failure> {
    let Some(args) = cli::parse()? else {
        return Ok(Status::Done);
    };
    match cli::run(args)? {
        Ending::Exit(status) => Ok(status),
        Ending::Open(launch) => tui::run(*launch).map(|()| Status::Done),
    }
}
