//! The help of the command line, in the user's language.

use std::cell::Cell;

use clap::{Arg, ArgAction, Command};
use itertools::{Itertools, chain};

use crate::i18n::{Language, say};
use crate::text::Text;

/// What `-h` shows of each command, and `--help` shows first. A command that is not here has few options.
pub const USUAL_OPTIONS: &[(&str, &str)] = &[
    ("card-table", "game seed number deck seats watch lang"),
    ("deal", "game count seed where format output"),
    ("odds", "game deck hand give where exact"),
    ("trace", "game cards seed exercise output"),
    ("show", "boards where seats format output"),
    ("check", "game field numbering"),
    ("audit", "game field figure method riffles output"),
    ("seal", "game count where public"),
];

thread_local! {
    /// clap's derive takes no argument, so the language reaches its attributes through this.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

/// For clap's attributes: `#[arg(help = help(Text::OptionSeed))]`.
pub fn help(text: Text) -> &'static str {
    LANGUAGE.get().text(text)
}

/// What stands under a command's options.
pub fn examples(lines: &[impl AsRef<str>]) -> String {
    let heading = match lines {
        [_] => help(Text::HeadingExample),
        _ => help(Text::HeadingExamples),
    };
    chain([heading], lines.iter().map(AsRef::as_ref)).join("\n  ")
}

/// The command that `define` gives, with all its help in this language.
pub fn command_in(language: Language, define: fn() -> Command) -> Command {
    LANGUAGE.set(language);
    let mut command = usual_options_first(define());
    if language == Language::English {
        return command;
    }
    // This adds --help, --version and the command `help`.
    command.build();
    without_claps_english(command, language)
}

fn usual_options_first(command: Command) -> Command {
    let mut command = command.mut_subcommands(usual_options_first);
    let name = command.get_name();
    let Some((_, usual)) = USUAL_OPTIONS.iter().find(|(known, _)| *known == name) else {
        return command;
    };
    let usual: Vec<&str> = usual.split(' ').collect();
    let place_of = |option: &Arg| {
        usual
            .iter()
            .position(|&name| option.get_long() == Some(name))
    };
    let mut options: Vec<Arg> = command.get_arguments().cloned().collect();
    options.retain(|argument| !argument.is_positional());
    // An option that is changed goes last, and headings come in the order of their options.
    options.sort_by_key(|option| place_of(option).is_none());
    for option in options {
        let id = option.get_id().clone();
        let changed = match (place_of(&option), option.get_help_heading()) {
            (Some(place), _) => option.help_heading(None).display_order(place),
            (None, Some(_)) => option.hide_short_help(true),
            (None, None) => option
                .help_heading(help(Text::HeadingMore))
                .hide_short_help(true),
        };
        command = command.mut_arg(id, |_| changed);
    }
    command
}

/// clap has its own words in English only, so each is turned off and ours is put in its place.
fn without_claps_english(mut command: Command, language: Language) -> Command {
    if command.get_name() == "help" {
        command = command.about(language.text(Text::CommandHelp));
    }
    let usage = language.text(Text::HeadingUsage);
    command
        .help_template(format!(
            "{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(language.text(Text::HeadingCommands))
        .mut_args(|argument| described(argument, language))
        .mut_subcommands(|command| without_claps_english(command, language))
}

fn described(argument: Arg, language: Language) -> Arg {
    let mut parts = Vec::new();
    match argument.get_action() {
        ArgAction::Help => parts.push(say!(language, OptionHelp)),
        ArgAction::Version => parts.push(say!(language, OptionVersion)),
        _ => parts.extend(argument.get_help().map(ToString::to_string)),
    }
    if argument.get_action().takes_values() {
        for value in argument.get_default_values() {
            parts.push(say!(language, DefaultValue, value = value.display()));
        }
        let choices = argument.get_possible_values();
        let names: Vec<&str> = choices.iter().map(|choice| choice.get_name()).collect();
        if !names.is_empty() && !argument.is_hide_possible_values_set() {
            parts.push(say!(language, PossibleValues, values = names.join(", ")));
        }
    }
    let mut argument = argument
        .help(parts.join(" "))
        .long_help(None)
        .hide_default_value(true)
        .hide_possible_values(true);
    // Under a heading of ours, clap would sort these by name.
    if let Some(place) = argument.get_index() {
        argument = argument.display_order(place);
    }
    match argument.get_help_heading() {
        Some(_) => argument,
        None if argument.is_positional() => argument.help_heading(help(Text::HeadingArguments)),
        None => argument.help_heading(help(Text::HeadingOptions)),
    }
}
