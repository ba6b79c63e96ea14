//! The commands, as a script would run them.
#![cfg(feature = "cli")]
#![expect(clippy::disallowed_methods, reason = "public cards are French")]

mod answers;
mod audit;
mod boards;
mod classroom;
mod club;
mod counting;
mod deal;
mod deck_lists;
mod docs;
mod equity;
mod figures;
mod formats;
mod games;
mod guesses;
mod known_bugs;
mod learning;
mod logs;
mod matrix;
mod named;
mod opening;
mod ordering;
mod output;
mod pinned;
mod reading;
mod run;
mod safety;
mod slips;
mod teaching;
mod two_rules;
mod verdicts;
mod verifying;
mod words;
