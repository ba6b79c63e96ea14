//! A file for each command, with its own options and its `run`. `command_line` lists them all.
//!
//! `deal_run`, `convert` and `exact` are the longer parts of `deal`, `show` and `audit`.

mod audit;
mod check;
pub mod command_line;
mod convert;
mod deal;
mod deal_run;
mod exact;
mod forecast;
mod games;
mod lecture;
mod manual;
mod memory;
mod odds;
mod odds_json;
mod seal;
mod show;
mod table;
mod trace;
mod verify;

#[cfg(test)]
pub use table::closing_words;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum ReportFormat {
    #[default]
    Text,
    Json,
}
