//! What the event loop waits for.

use ratatui::layout::Position;
use terminput::Event;

use crate::tui::job::JobResult;

/// Everything that wakes the event loop.
#[cfg_attr(windows, allow(dead_code, reason = "Windows has no job control"))]
pub enum Wakeup {
    Input(Event),
    /// The terminal's report of where its cursor is.
    CursorAt(Position),
    JobResult(Box<JobResult>),
    Resized,
    Suspend,
    Resumed,
    /// By this signal.
    Terminate(i32),
    /// The terminal has hung up.
    Gone,
}
