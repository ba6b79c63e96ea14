//!

mod atomic_file;
pub mod console;
mod deal_file;
mod deal_writer;
mod failure;
mod output;
mod progress;
pub mod small_file;

pub use deal_file::{DealFile, StatusCounts};
pub use deal_writer::{BoardArgs, DealWriter, FileArgs, OutputArgs};
pub(crate) use failure::refuse;
pub use failure::{ExitStatus, Failure};
pub use progress::Progress;
