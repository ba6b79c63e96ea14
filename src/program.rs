//! The `card-table` program. It is no part of the library's interface.

pub use crate::cli::main;
#[cfg(feature = "rig")]
pub use crate::rig::Rig;
// For the page in web/.
#[cfg(target_os = "wasi")]
pub use crate::{
    cli::launch_of,
    i18n::Language,
    render::{ColourDepth, DisplayOptions, Theme},
    text::Text,
    tui::action::{Action, Hotspots, Topic},
    tui::app::{App, Flow},
    tui::dialogs::{Dialog, Help},
    tui::job::{Job, JobResult},
    tui::screens::fairness::Sampler,
    tui::{Launch, Motion, WhenCounted, keys, view},
};
