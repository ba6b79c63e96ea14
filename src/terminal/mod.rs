mod backend;
#[cfg(unix)]
mod decoder;
mod event_loop;
mod interrupt;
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
pub use event_loop::{Ending, run};
pub use interrupt::Interrupt;
