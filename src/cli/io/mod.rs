//!

mod atomic_file;
pub mod console;
mod deal_file;
mod deal_writer;
mod failure;
mod output;
mod progress;
pub mod small_file;

pub use deal_file::{Counts, DealFile};
pub use deal_writer::{BoardArgs, FileArgs, Outlet, OutputArgs};
pub(crate) use failure::refuse;
pub use failure::{ExitStatus, Failure};
pub use progress::Progress;
