mod deal;
mod games;
mod manual;
mod memory;
mod table;
mod trace;

pub use table::{Launch, Motion, SeedSource, TableArgs};

use super::Failure;
use super::args::Args;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print deals
    Deal(deal::DealArgs),
    /// List the games, or print one's file to start your own from
    Games(games::GamesArgs),
    /// Print one deal pick by pick
    Trace(trace::TraceArgs),
    /// Deal page frames to processes, beside a contiguous allocator
    Memory(memory::MemoryArgs),
    /// Print shell completions
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    Man,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum ReportFormat {
    #[default]
    Text,
    Json,
}

/// The exit status.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    /// An impossible deal, or bias.
    Finding = 1,
    CouldNot = 2,
}

pub enum Ending {
    Exit(Status),
    /// The arguments are good, and the terminal is still untouched.
    Open(Box<Launch>),
}

pub fn run(args: Args) -> Result<Ending, Failure> {
    let look = args.look.resolve();
    let Some(command) = args.command else { return table::run(args.table, look) };
    if args.table != TableArgs::default() {
        let remedy = "put options after the command, as in 'card-table deal --seed 7'";
        return Err(Failure::Refused(format!("an option stands before the command: {remedy}")));
    }
    let done = |()| Ending::Exit(Status::Done);
    match command {
        Command::Deal(args) => deal::run(&args, look).map(done),
        Command::Games(args) => games::run(&args, look).map(done),
        Command::Trace(args) => trace::run(&args, look).map(done),
        Command::Memory(args) => memory::run(&args, look).map(done),
        Command::Completions(args) => manual::completions(&args).map(done),
        Command::Man => manual::man().map(done),
    }
}
