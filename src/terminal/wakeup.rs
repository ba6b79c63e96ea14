use crossterm::event::Event;
use ratatui::layout::Position;

use crate::tui::job::Done;

/// Everything that wakes the event loop.
#[cfg_attr(windows, allow(dead_code, reason = "Windows has no job control"))]
pub enum Message {
    Input(Event),
    /// The terminal's report of where its cursor is.
    CursorAt(Position),
    Done(Box<Done>),
    Resized,
    Suspend,
    Resumed,
    /// By this signal.
    Terminate(i32),
    /// The terminal has hung up.
    Gone,
}
