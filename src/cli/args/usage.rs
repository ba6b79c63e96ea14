//! Help, and mistakes on the command line, in the user's language. clap itself has only English.

use std::error::Error;

use clap::Command;
use clap::error::{ContextKind, ErrorKind};

use crate::dealing::SetupError;
use crate::i18n::Language;
use crate::memory::RequestError;
use crate::records::DateError;
use crate::text::{Message, message};

/// The words that clap puts round ours.
const FIXED_WORDS: [&str; 11] = [
    "Usage:",
    "Commands:",
    "Arguments:",
    "Options:",
    "Examples:",
    "Example:",
    "[default: ",
    "[possible values: ",
    "Print help",
    "Print version",
    "Print this message or the help of the given subcommand(s)",
];

/// Replaces each of our texts by what `translate` gives for it.
pub fn translated(
    mut command: Command,
    translate: &impl Fn(&str) -> Option<&'static str>,
) -> Command {
    if let Some(about) = command
        .get_about()
        .and_then(|about| translate(&about.to_string()))
    {
        command = command.about(about);
    }
    let command = command.mut_args(|mut argument| {
        if let Some(help) = argument
            .get_help()
            .and_then(|help| translate(&help.to_string()))
        {
            argument = argument.help(help);
        }
        if let Some(heading) = argument.get_help_heading().and_then(translate) {
            argument = argument.help_heading(heading);
        }
        argument
    });
    command.mut_subcommands(|command| translated(command, translate))
}

/// Finishes the help of a [`translated`] command: clap's own words, and the examples' remarks.
pub fn help(rendered: &str, language: Language) -> String {
    let mut help = rendered.to_owned();
    let remarks = rendered
        .lines()
        .filter_map(|line| Some(line.strip_prefix("  card-table ")?.rsplit_once("  ")?.1));
    for english in FIXED_WORDS.into_iter().chain(remarks) {
        help = help.replace(english, language.translation(english).unwrap_or(english));
    }
    help
}

pub fn mistake(error: &clap::Error, language: Language) -> Message {
    let part = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let option = part(ContextKind::InvalidArg)
        .or(part(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let nearest = part(ContextKind::SuggestedArg).or(part(ContextKind::SuggestedSubcommand));
    let value = part(ContextKind::InvalidValue);
    let reason = error.source().and_then(reason).or_else(|| {
        Some(message!(
            "choose from {names}",
            names = part(ContextKind::ValidValue)?
        ))
    });
    match (error.kind(), value, reason, nearest) {
        _ if language == Language::English => Message::plain(&one_line(error)),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value), Some(reason), _) => {
            message!(
                "invalid value '{value}' for '{option}': {reason}",
                value,
                option
            )
            .with_clause("reason", reason)
        }
        (ErrorKind::ValueValidation, None, Some(reason), _) => reason,
        (ErrorKind::InvalidValue, None, ..) => {
            message!("'{option}' needs a value (see --help)", option)
        }
        (_, _, _, Some(nearest)) => message!(
            "'{word}' is not known here: did you mean '{nearest}'?",
            word = option,
            nearest
        ),
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, ..) => {
            message!("'{option}' is not known (see --help)", option)
        }
        (ErrorKind::MissingRequiredArgument, ..) => {
            message!("'{option}' is missing (see --help)", option)
        }
        (ErrorKind::ArgumentConflict, ..) => message!(
            "'{option}' cannot be used with '{other}' (see --help)",
            option,
            other = part(ContextKind::PriorArg).unwrap_or_default()
        ),
        _ => Message::plain(&one_line(error)),
    }
}

/// What one of our own parsers said of a value.
fn reason(error: &(dyn Error + 'static)) -> Option<Message> {
    let own = error.downcast_ref::<Message>().cloned();
    own.or(error.downcast_ref().map(SetupError::message))
        .or(error.downcast_ref().map(DateError::message))
        .or(error.downcast_ref().map(RequestError::message))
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
    use super::*;

    #[test]
    fn all_the_help_is_translated() {
        let translate = |english: &str| {
            let chinese = Language::ALL[1].translation(english);
            assert!(chinese.is_some(), "not translated: {english}");
            chinese
        };
        translated(crate::cli::commands::command_line::command(), &translate);
        assert!(FIXED_WORDS.iter().all(|words| translate(words).is_some()));
    }
}
