//! Whether anything is piped into the program.

use std::io::{self, BufRead};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub enum PipedInput {
    None,
    Waiting,
    /// A pipe is open, and nothing has come through it yet. A caller may just have left it so.
    Silent,
}

/// Waits a little for the first byte, which stays there to be read.
pub fn piped_input() -> PipedInput {
    const PATIENCE: Duration = Duration::from_secs(2);
    if !has_piped_input() {
        return PipedInput::None;
    }
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let has_bytes = io::stdin()
            .lock()
            .fill_buf()
            .is_ok_and(|bytes| !bytes.is_empty());
        sender.send(has_bytes)
    });
    match receiver.recv_timeout(PATIENCE) {
        Ok(true) => PipedInput::Waiting,
        Ok(false) => PipedInput::None,
        Err(_) => PipedInput::Silent,
    }
}

/// Whether another program, or a file, is feeding standard input.
#[cfg(unix)]
pub fn has_piped_input() -> bool {
    use rustix::fs::{FileType, fstat};

    let kind = fstat(io::stdin()).map(|input| FileType::from_raw_mode(input.st_mode));
    matches!(kind, Ok(FileType::Fifo | FileType::RegularFile))
}

#[cfg(not(unix))]
pub fn has_piped_input() -> bool {
    !io::IsTerminal::is_terminal(&io::stdin())
}
