use super::input::Input;
use super::screens::fairness::Findings;

/// Everything that wakes the event loop.
#[cfg_attr(windows, allow(dead_code, reason = "Windows has no job control"))]
pub enum Message {
    Input(Input),
    /// How many cells the terminal drew a ♠ in.
    SymbolWidth(u16),
    Findings(Box<Findings>),
    Resized,
    Suspend,
    Resumed,
    /// By this signal.
    Terminate(i32),
    /// The terminal has hung up.
    Gone,
}
