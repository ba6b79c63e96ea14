//! Mistakes on the command line, each as one line in the user's language.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};

use super::values::InvalidValue;
use crate::i18n::Language;
use crate::text::{Message, message};

pub fn mistake(error: &clap::Error, language: Language) -> Message {
    let option = error.get(ContextKind::InvalidArg).map(ToString::to_string);
    if error.kind() == ErrorKind::UnknownArgument
        && let Some(option @ ("--exact" | "--direct")) = option.as_deref()
    {
        return message!(ExactOrDirect, option);
    }
    let own = match language {
        Language::English => None,
        _ => in_own_words(error),
    };
    own.unwrap_or_else(|| message!(Verbatim, text = in_claps_words(error)))
}

/// clap has only English, so its commonest errors are put together again from their parts.
fn in_own_words(error: &clap::Error) -> Option<Message> {
    let part = |kind| {
        let text = error.get(kind)?.to_string();
        (!text.is_empty()).then_some(text)
    };
    let option = part(ContextKind::InvalidArg)
        .or(part(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    if let Some(nearest) =
        part(ContextKind::SuggestedArg).or(part(ContextKind::SuggestedSubcommand))
    {
        return Some(message!(DidYouMean, word = option, nearest));
    }
    let reason = match error.source().and_then(|source| source.downcast_ref()) {
        Some(InvalidValue(reason)) => Some(reason.clone()),
        None => part(ContextKind::ValidValue).map(|names| message!(ChooseFrom, names)),
    };
    Some(match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value)) => {
            message!(InvalidValue, value, option, reason = reason?)
        }
        (ErrorKind::ValueValidation, None) => reason?,
        (ErrorKind::InvalidValue, None) => message!(ValueMissing, option),
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            message!(UnknownArgument, option)
        }
        (ErrorKind::MissingRequiredArgument, _) => message!(MissingArgument, option),
        (ErrorKind::ArgumentConflict, _) => {
            let other = part(ContextKind::PriorArg).unwrap_or_default();
            message!(ConflictingArguments, option, other)
        }
        _ => return None,
    })
}

/// Without the usage that clap adds, and on one line.
fn in_claps_words(error: &clap::Error) -> String {
    let whole = error.to_string();
    let lines: Vec<&str> = whole
        .trim_start_matches("error: ")
        .lines()
        .map(str::trim)
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"))
        .filter(|line| !line.is_empty())
        .collect();
    let cause = lines.join(" ");
    match error.kind() {
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => cause,
        _ => format!("{} (see --help)", cause.replace(" tip:", ";")),
    }
}
