//! What the system gives a running command: the clock, the signals that end it, and piped input.

mod clock;
mod interrupt;
mod pipe;

pub use clock::seed_from_clock;
pub use interrupt::{Interrupt, Signal, unfinished_files};
pub use pipe::{PipedInput, has_piped_input, piped_input};
