//! The streams and files of commands.
//!
//! `console` writes to the standard streams, and `Output` to those or to an `AtomicFile`. Deals come
//! in through a `DealFile` or `JoinedFiles`, and go out through a `DealWriter`. `Progress` and
//! `WatchedSearch` keep the user informed during long work.
//! A command ends in an `ExitStatus` or a `Failure`.

mod atomic_file;
pub mod console;
mod deal_file;
mod deal_writer;
mod failure;
pub mod identity;
mod joined_files;
mod output;
mod progress;
mod search;
pub mod small_file;

pub(crate) use console::tell;
pub use deal_file::{DealFile, StatusCounts};
pub use deal_writer::DealWriter;
pub(crate) use failure::refuse;
pub use failure::{ExitStatus, Failure};
pub use joined_files::{JoinedFiles, ReadFor};
pub use output::Output;
pub use progress::Progress;
pub use search::WatchedSearch;
