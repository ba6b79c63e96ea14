//! Runs the table on a real terminal: the event loop, the worker, crossterm and signals.
//!
//! A `Session` takes the terminal over, and always gives it back. Input, signals and the `worker`'s
//! results all arrive as a `Wakeup` at the loop in `event_loop`, which updates the `App` and draws
//! it through the `TerminalBackend`. Commands that only print use `Interrupt` and `pipe` from here too.

mod backend;
mod clock;
#[cfg(unix)]
mod decoder;
mod event_loop;
mod interrupt;
mod pipe;
mod session;
#[cfg(unix)]
#[path = "unix.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;
#[cfg(all(test, unix))]
mod tests;
mod wakeup;
mod worker;

pub use backend::TerminalBackend;
pub use clock::seed_from_clock;
#[cfg(any(test, feature = "rig"))]
pub use event_loop::FRAME;
pub use event_loop::{Exit, run};
pub use interrupt::{Interrupt, Signal, unfinished_files};
pub use pipe::{PipedInput, has_piped_input, piped_input};
