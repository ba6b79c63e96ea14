//! Runs the table on a real terminal: the event loop, the worker, crossterm and signals.
//!
//! A `Session` takes the terminal over, and always gives it back. Input, signals and the `worker`'s
//! results all arrive as a `Wakeup` at the loop in `event_loop`, which updates the `App` and draws
//! it through the `TerminalBackend`.

mod backend;
#[cfg(unix)]
mod decoder;
mod event_loop;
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
#[cfg(any(test, feature = "rig"))]
pub use event_loop::FRAME;
pub use event_loop::{Exit, run};
