//! The table: its state, its keys and its screens. It is ratatui alone, and `terminal` or the page runs it.
//!
//! An input event becomes an `Action`; `App::update` and `App::tick` change state; `view` draws
//! `&App` on a `Frame` and changes nothing. Time is an argument, so tests never sleep, and slow
//! work is handed out as a `Job`.

pub mod action;
pub mod app;
mod card_sizes;
mod context;
mod counter;
pub mod dialogs;
mod glide;
pub mod host;
pub mod job;
pub mod keys;
mod launch;
pub mod lecture;
mod palette;
mod playhead;
pub mod screens;
mod search;
mod short_names;
mod sorting;
mod speed;
#[cfg(test)]
mod tests;
mod typed_odds;
pub mod view;
mod widgets;

pub use launch::{Launch, Sources, StepSize};
pub use playhead::Motion;
pub use screens::boards::Boards;
pub use search::{TableFilter, WhenCounted};

/// Whether the table runs in a browser, where it copies a link and cannot be quit.
pub const IS_PAGE: bool = cfg!(target_os = "wasi");
