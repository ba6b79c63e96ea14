//! The commands, as a script would run them.
#![cfg(feature = "cli")]

mod deal;
mod formats;
mod output;
mod run;
mod teaching;
