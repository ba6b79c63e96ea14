//! The whole command line. Help, completions and the manual page all come from here.

use clap::{CommandFactory, FromArgMatches, Parser};

use super::table::{self, TableArgs};
use super::{audit, check, deal, games, lecture, manual, memory, odds, seal, show, trace, verify};
use crate::cli::args::{DisplayArgs, language_among, usage};
use crate::cli::io::{ExitStatus, Failure, console, refuse};
use crate::i18n::Language;
use crate::render::DisplayOptions;

const EXAMPLES: &str = "\
Examples:
  card-table                           open the table; Space deals, ? helps
  card-table --game doudizhu --seed 7  the same deal every time
  card-table deal --game bridge --count 32 --output club.pbn
  card-table audit club.pbn            test any program's deals for bias";

/// A card table for the terminal: watch a fair deal, deal millions, or test any shuffle
#[derive(Debug, Parser)]
#[command(name = "card-table", version, after_help = EXAMPLES, max_term_width = 100)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    display: DisplayArgs,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Give a lecture on dealing, slide by slide on one key
    Lecture(lecture::LectureArgs),
    /// Print deals
    Deal(deal::DealArgs),
    /// Say how often a condition holds, or draw a histogram
    Odds(odds::OddsArgs),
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
    /// Fix deals before play, so that anyone can check them afterwards
    Seal(seal::SealArgs),
    /// Say whether a file holds the very deals of a seal
    Verify(verify::VerifyArgs),
    /// Print shell completions
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    Man,
}

pub fn command() -> clap::Command {
    Args::command()
}

/// `display` takes up what the arguments say of it, so that a failure is told in the same way.
pub fn run(display: &mut DisplayOptions) -> Result<ExitStatus, Failure> {
    display.language = language_among(std::env::args_os()).unwrap_or(display.language);
    let language = display.language;
    let matches =
        usage::translated(command(), &|english| language.translation(english)).try_get_matches();
    let args = match matches.and_then(|matches| Args::from_arg_matches(&matches)) {
        Ok(args) => args,
        Err(error) if error.use_stderr() => {
            return Err(Failure::Refused(usage::mistake(&error, language)));
        }
        Err(help) => {
            if language == Language::English {
                help.print()?;
                console::print_data("")?;
            } else {
                console::print(*display, &usage::help(&help.to_string(), language))?;
            }
            return Ok(ExitStatus::Done);
        }
    };
    *display = args.display.applied_to(*display);
    let display = *display;
    let Some(command) = args.command else {
        return table::run(args.table, display);
    };
    if args.table != TableArgs::default() {
        return Err(refuse!(
            "an option stands before the command: put options after the command, as in 'card-table deal --seed 7'"
        ));
    }
    let done = |()| ExitStatus::Done;
    match command {
        Command::Lecture(args) => lecture::run(&args, display).map(done),
        Command::Deal(args) => deal::run(&args, display),
        Command::Odds(args) => odds::run(&args, display),
        Command::Games(args) => games::run(&args, display).map(done),
        Command::Trace(args) => trace::run(&args, display).map(done),
        Command::Memory(args) => memory::run(&args, display).map(done),
        Command::Show(args) => show::run(&args, display),
        Command::Check(args) => check::run(&args, display),
        Command::Seal(args) => seal::run(&args, display).map(done),
        Command::Verify(args) => verify::run(&args, display),
        Command::Audit(args) => audit::run(&args, display),
        Command::Completions(args) => manual::completions(&args, Args::command()).map(done),
        Command::Man => manual::man(&Args::command()).map(done),
    }
}

/// What these arguments would open, whatever the environment says.
#[cfg(any(test, feature = "rig"))]
pub fn launch_of(arguments: &str, display: DisplayOptions) -> Result<crate::tui::Launch, Failure> {
    let words = ["card-table"]
        .into_iter()
        .chain(arguments.split_whitespace());
    let args = Args::try_parse_from(words)
        .map_err(|error| Failure::Refused(usage::mistake(&error, display.language)))?;
    let display = args.display.applied_to(display);
    match args.command {
        Some(Command::Lecture(lecture)) => lecture.launch(display),
        _ => args.table.launch(display),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_definitions_are_consistent() {
        super::Args::command().debug_assert();
    }
}
