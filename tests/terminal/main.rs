//! The real program, in a real pseudo-terminal.
#![cfg(all(unix, feature = "cli"))]

mod playing;
mod process;
mod pty;
