//! The whole command line. Help, completions and the manual page all come from here.

use clap::Parser;
use clap::error::ErrorKind;

use super::commands::{Command, TableArgs};
use super::look::LookArgs;
use super::{ColourDepth, Failure, Launch, console};
use crate::i18n::Language;

const EXAMPLES: &str = "\
Examples:
  card-table                           open the table; Space deals, ? helps
  card-table --game doudizhu --seed 7  the same deal every time
  card-table deal --game bridge --count 32 --output club.pbn
  card-table audit club.pbn            test any program's deals for bias";

/// A card table for the terminal: watch a fair deal, deal millions, or test any shuffle
#[derive(Debug, Parser)]
#[command(name = "card-table", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Args {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) table: TableArgs,
    #[command(flatten)]
    pub(super) look: LookArgs,
}

/// `None` once help or the version has been printed.
pub fn parse() -> Result<Option<Args>, Failure> {
    match Args::try_parse() {
        Ok(args) => Ok(Some(args)),
        Err(shown)
            if matches!(
                shown.kind(),
                ErrorKind::DisplayHelp | ErrorKind::DisplayVersion
            ) =>
        {
            shown.print().and_then(|()| console::print(""))?;
            Ok(None)
        }
        Err(error) => Err(Failure::Refused(one_line(&error))),
    }
}

/// What these arguments would open, in English and true colour whatever the environment says.
pub fn launch_of(arguments: &str) -> Result<Launch, Failure> {
    let words = ["card-table"]
        .into_iter()
        .chain(arguments.split_whitespace());
    let args = Args::try_parse_from(words).map_err(|error| Failure::Refused(one_line(&error)))?;
    args.table.launch(
        args.look
            .resolve_with(Language::English, ColourDepth::TrueColour),
    )
}

fn one_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let lines = message.trim_start_matches("error: ").lines().map(str::trim);
    let cause =
        lines.take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let cause = cause
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    match error.kind() {
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => cause,
        _ => format!("{} (see --help)", cause.replace(" tip:", ";")),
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
