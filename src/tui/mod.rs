//! The table in the terminal: an ordinary ratatui program.
//!
//! A crossterm event becomes an `Action`; `App::update` and `App::tick` change state; `view`
//! draws `&App` on a `Frame` and changes nothing. Time is an argument, so tests never sleep.

mod action;
pub mod app;
mod bands;
mod dialogs;
mod event_loop;
pub mod hotspots;
mod keys;
mod launch;
pub mod lecture;
mod message;
mod palette;
mod playhead;
pub mod screens;
mod seeker;
mod speed;
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod view;
mod widgets;
pub mod worker;

#[cfg(any(test, feature = "rig"))]
pub use event_loop::FRAME;
pub use event_loop::{Ending, run};
pub use launch::{Boards, Launch, Motion, StepSize};

pub use seeker::Wish;
