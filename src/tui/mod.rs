//! The table in the terminal.
//!
//! A key becomes an `Action`; `App::update` and `App::tick` change state; views take `&App` and
//! change nothing. Time is an argument, so tests play animations without sleeping.

mod action;
mod app;
mod dialogs;
mod event_loop;
mod input;
mod keys;
mod message;
mod paint;
mod playhead;
mod rig;
mod screens;
mod speed;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod widgets;
mod worker;

pub use event_loop::run;
pub use rig::Rig;
