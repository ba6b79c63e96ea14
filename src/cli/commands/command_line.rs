//! The whole command line. Help, completions and the manual page all come from here.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::error::ContextKind;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};

use super::table::{self, TableArgs};
use super::{
    audit, check, deal, equity, file, games, lecture, manual, memory, odds, seal, show, trace,
    verify,
};
use crate::cli::args::{
    DisplayArgs, built_in_game, command_in, examples, help, language_among, mistake,
};
use crate::cli::io::{ExitStatus, Failure, console, refuse};
use crate::i18n::Language;
use crate::records::is_link;
use crate::render::DisplayOptions;
use crate::text::{Message, Text, message};

#[derive(Debug, Parser)]
#[command(name = "card-table", version, about = help(Text::CommandTable), after_help = first_examples(), max_term_width = 100)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(help = help(Text::OptionTableFile))]
    file: Option<PathBuf>,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    display: DisplayArgs,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    #[command(about = help(Text::CommandLecture))]
    Lecture(lecture::LectureArgs),
    #[command(about = help(Text::CommandDeal))]
    Deal(deal::DealArgs),
    #[command(about = help(Text::CommandOdds))]
    Odds(odds::OddsArgs),
    #[command(about = help(Text::CommandEquity))]
    Equity(equity::EquityArgs),
    #[command(about = help(Text::CommandGames))]
    Games(games::GamesArgs),
    #[command(about = help(Text::CommandTrace))]
    Trace(trace::TraceArgs),
    #[command(about = help(Text::CommandMemory))]
    Memory(memory::MemoryArgs),
    #[command(about = help(Text::CommandShow))]
    Show(show::ShowArgs),
    #[command(about = help(Text::CommandCheck))]
    Check(check::CheckArgs),
    #[command(about = help(Text::CommandAudit))]
    Audit(audit::AuditArgs),
    #[command(about = help(Text::CommandSeal))]
    Seal(seal::SealArgs),
    #[command(about = help(Text::CommandVerify))]
    Verify(verify::VerifyArgs),
    #[command(about = help(Text::CommandCompletions))]
    Completions(manual::CompletionsArgs),
    #[command(about = help(Text::CommandMan))]
    Man,
}

fn first_examples() -> String {
    let remarked = |command: &str, remark| format!("{command:35}  {}", help(remark));
    examples(&[
        remarked("card-table", Text::ExampleTable),
        remarked("card-table --game doudizhu --seed 7", Text::ExampleSeed),
        "card-table deal --game bridge --count 32 --output club.pbn".to_owned(),
        remarked("card-table audit club.pbn", Text::ExampleAudit),
    ])
}

/// `display` takes up what the arguments say of it, so that a failure is told in the same way.
pub fn run(display: &mut DisplayOptions) -> Result<ExitStatus, Failure> {
    display.language = language_among(std::env::args_os()).unwrap_or(display.language);
    let language = display.language;
    let matches = command_in(language, Args::command).try_get_matches();
    let parsed = matches.and_then(|matches| Ok((Args::from_arg_matches(&matches)?, matches)));
    let may_hold_a_slip = match &parsed {
        Ok((args, _)) => args.command.is_none() && args.file.is_some(),
        Err(_) => true,
    };
    if may_hold_a_slip && let Some(error) = unknown_first_word(language) {
        return Err(error.into());
    }
    let (args, matches) = match parsed {
        Ok(parsed) => parsed,
        Err(error) if error.use_stderr() => return Err(mistake(&error, language).into()),
        Err(help) => {
            if language == Language::English {
                help.print()?;
                std::io::stdout().flush()?;
            } else {
                console::print(*display, &help.to_string())?;
            }
            return Ok(ExitStatus::Done);
        }
    };
    *display = args.display.applied_to(*display);
    let display = *display;
    let matches = matches.subcommand().map_or(&matches, |(_, inner)| inner);
    if let Some(name) = hidden_game_file(matches) {
        console::warn(display, &message!(BuiltInNameWins, name));
    }
    let Some(command) = args.command else {
        return match args.file {
            Some(path) => file::run(path, args.table, matches, display),
            None => table::run(args.table, display),
        };
    };
    if args.table != TableArgs::default() || args.file.is_some() {
        return Err(refuse!(MisplacedOption));
    }
    let done = |()| ExitStatus::Done;
    match command {
        Command::Lecture(args) => lecture::run(&args, display).map(done),
        Command::Deal(args) => args.check(matches).and_then(|()| deal::run(&args, display)),
        Command::Odds(args) => odds::run(&args, display),
        Command::Equity(args) => equity::run(&args, display).map(done),
        Command::Games(args) => games::run(&args, display).map(done),
        Command::Trace(args) => trace::run(&args, display).map(done),
        Command::Memory(args) => memory::run(&args, display).map(done),
        Command::Show(args) => show::run(&args, display),
        Command::Check(args) => check::run(&args, display),
        Command::Seal(args) => seal::run(&args, display).map(done),
        Command::Verify(args) => verify::run(&args, display),
        Command::Audit(args) => audit::run(&args, display),
        Command::Completions(args) => {
            manual::completions(&args, command_in(Language::English, Args::command)).map(done)
        }
        Command::Man => manual::man(&command_in(Language::English, Args::command)).map(done),
    }
}

/// The value of any command's `--game`, if it is both a built-in name and a file's.
fn hidden_game_file(matches: &ArgMatches) -> Option<String> {
    let path = matches.try_get_one::<PathBuf>("game").ok()??;
    let name = path.to_str()?;
    (built_in_game(name).is_ok() && path.is_file()).then(|| name.to_owned())
}

/// A word that is neither a command nor a file may be a slip in either. Without the place for a
/// file, clap finds the command that was meant.
fn unknown_first_word(language: Language) -> Option<Message> {
    let without_file = || Args::command().mut_arg("file", |file| file.long("file").hide(true));
    let error = command_in(language, without_file).try_get_matches().err()?;
    let word = error.get(ContextKind::InvalidSubcommand)?.to_string();
    if word == "-" || Path::new(&word).exists() || is_link(&word) {
        return None;
    }
    Some(match error.get(ContextKind::SuggestedSubcommand) {
        _ if built_in_game(&word).is_ok() => message!(NameIsGame, word),
        Some(_) => mistake(&error, language),
        None => message!(NoCommandOrFile, word),
    })
}

/// What these arguments would open, whatever the environment says.
#[cfg(any(test, feature = "rig", target_os = "wasi"))]
pub fn launch_of(
    arguments: &[String],
    display: DisplayOptions,
) -> Result<crate::tui::Launch, Message> {
    let words = ["card-table"]
        .into_iter()
        .chain(arguments.iter().map(String::as_str));
    let args = Args::try_parse_from(words).map_err(|error| mistake(&error, display.language))?;
    let display = args.display.applied_to(display);
    let launch = match args.command {
        Some(Command::Lecture(lecture)) => lecture.launch(display),
        _ => args.table.launch(display),
    };
    launch.map_err(|failure| failure.message())
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_definitions_are_consistent() {
        super::Args::command().debug_assert();
    }

    #[test]
    fn the_short_help_has_just_the_usual_options_in_their_order() {
        use crate::cli::args::{USUAL_OPTIONS, command_in};

        for &language in crate::i18n::Language::ALL {
            let program = command_in(language, super::Args::command);
            for &(name, usual) in USUAL_OPTIONS {
                let mut command = program.find_subcommand(name).unwrap_or(&program).clone();
                assert_eq!(command.get_name(), name);
                let options_in = |help: String| -> Vec<String> {
                    let lines = help
                        .lines()
                        .filter_map(|line| line.get(6..)?.strip_prefix("--"));
                    let names = lines.filter_map(|line| line.split(' ').next());
                    let own = names.filter(|name| !["help", "version", "lang"].contains(name));
                    own.map(String::from).collect()
                };
                let usual: Vec<&str> = usual.split(' ').filter(|&name| name != "lang").collect();
                assert_eq!(options_in(command.render_help().to_string()), usual);
                let all = options_in(command.render_long_help().to_string());
                assert!(
                    all.len() > usual.len() && all[..usual.len()] == usual,
                    "{name}"
                );
            }
        }
    }
}
