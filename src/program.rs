//! The `card-table` program. It is no part of the library's interface.

pub use crate::cli::main;
#[cfg(feature = "rig")]
pub use crate::rig::Rig;
// For the page in web/.
#[cfg(target_os = "wasi")]
pub use crate::{
    cli::launch_of,
    render::{ColourDepth, DisplayOptions, Theme},
    tui::app::{App, Flow},
    tui::job::{Job, JobResult},
    tui::screens::fairness::Sampler,
    tui::{action, dialogs::Dialog, keys, view},
};
