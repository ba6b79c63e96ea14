mod audit;
mod audit_files;
mod check;
mod deal;
mod exact;
mod games;
mod manual;
mod memory;
mod show;
mod table;
mod trace;

pub use show::Boards;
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
    /// Browse a file's deals on the table, or print them in another format
    Show(show::ShowArgs),
    /// Say whether every deal in the files is a possible one
    Check(check::CheckArgs),
    /// Test deals for bias: any program's, or our own
    Audit(audit::AuditArgs),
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
    let Some(command) = args.command else {
        return table::run(args.table, look);
    };
    if args.table != TableArgs::default() {
        let remedy = "put options after the command, as in 'card-table deal --seed 7'";
        return Err(Failure::Refused(format!(
            "an option stands before the command: {remedy}"
        )));
    }
    let done = |()| Ending::Exit(Status::Done);
    match command {
        Command::Deal(args) => deal::run(&args, look).map(done),
        Command::Games(args) => games::run(&args, look).map(done),
        Command::Trace(args) => trace::run(&args, look).map(done),
        Command::Memory(args) => memory::run(&args, look).map(done),
        Command::Show(args) => show::run(&args, look),
        Command::Check(args) => check::run(&args, look).map(Ending::Exit),
        Command::Audit(args) => audit::run(&args, look).map(Ending::Exit),
        Command::Completions(args) => manual::completions(&args).map(done),
        Command::Man => manual::man().map(done),
    }
}
