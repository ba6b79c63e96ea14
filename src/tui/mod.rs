//! The table in the terminal: an ordinary ratatui program.
//!
//! A crossterm event becomes an `Action`; `App::update` and `App::tick` change state; `view`
//! draws `&App` on a `Frame` and changes nothing. Time is an argument, so tests never sleep.

mod action;
pub mod app;
mod bands;
mod dialogs;
pub mod hotspots;
pub mod job;
mod keys;
mod launch;
pub mod lecture;
mod palette;
mod playhead;
pub mod screens;
mod search;
mod speed;
#[cfg(test)]
mod tests;
pub mod view;
mod widgets;

pub use launch::{Boards, Launch, Motion, StepSize};
pub use search::TableFilter;
