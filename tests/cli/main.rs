//! The commands, as a script would run them.
#![cfg(feature = "cli")]

mod audit;
mod deal;
mod formats;
mod output;
mod reading;
mod run;
mod teaching;
