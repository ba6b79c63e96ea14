//! A file for each command.

pub mod audit;
mod audit_files;
pub mod check;
pub mod command_line;
mod convert;
pub mod deal;
mod exact;
pub mod games;
pub mod lecture;
pub mod manual;
pub mod memory;
pub mod odds;
pub mod seal;
pub mod show;
pub mod table;
pub mod trace;
pub mod verify;

#[cfg(test)]
pub use table::closing_words;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum ReportFormat {
    #[default]
    Text,
    Json,
}
