//! A file for each command, with its own options and its `run`. `command_line` lists them all.
//!
//! `deal_run`, `convert`, `audit_output` and `exact` are the longer parts of `deal`, `show` and `audit`. `open` reads
//! any file for the table, and `host` does that and saves while the table is open.

mod audit;
mod audit_output;
mod audit_values;
mod check;
pub mod command_line;
mod convert;
mod deal;
mod deal_run;
mod equity;
mod exact;
mod file;
mod forecast;
mod games;
mod host;
mod lecture;
mod manual;
mod memory;
mod odds;
mod odds_json;
mod open;
mod seal;
mod show;
mod table;
mod trace;
mod verify;
