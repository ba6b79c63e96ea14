//! The arguments that say how things are shown, and what the environment adds to them.

use std::ffi::OsString;

use itertools::Itertools;

use super::help::help;
use super::values::{NamedValue, choice};
use crate::cli::io::console;
use crate::i18n::{Language, environment};
use crate::render::{Charset, ColourDepth, DisplayOptions, Encoding, Theme};
use crate::text::{Text, message};

#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = help(Text::HeadingDisplay))]
pub struct DisplayArgs {
    #[arg(long, global = true, value_parser = languages(), help = help(Text::OptionLang))]
    lang: Option<Language>,
    #[arg(long, global = true, help = help(Text::OptionAscii))]
    ascii: bool,
    #[arg(long, global = true, value_parser = themes(), help = help(Text::OptionTheme))]
    theme: Option<Theme>,
}

/// How things are shown where no argument says otherwise.
pub fn system_display() -> DisplayOptions {
    let mut display = DisplayOptions {
        language: Language::of_system(),
        encoding: Encoding::of_locale(environment),
        depth: ColourDepth::declared(environment),
        ..DisplayOptions::default()
    };
    // No other encoding has the suits.
    if display.encoding != Encoding::Utf8 {
        display.charset = Charset::Ascii;
    }
    if display.encoding == Encoding::Ascii {
        display.language = Language::English;
    }
    // Asking also turns a console's escape sequences on.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() && !ColourDepth::is_forced(environment) {
        display.depth = ColourDepth::None;
    }
    let language = from_variable("CARD_TABLE_LANG", &languages(), display);
    display.language = language.unwrap_or(display.language);
    let theme = from_variable("CARD_TABLE_THEME", &themes(), display);
    display.theme = theme.unwrap_or(display.theme);
    display
}

impl DisplayArgs {
    pub fn applied_to(&self, mut display: DisplayOptions) -> DisplayOptions {
        display.language = self.lang.unwrap_or(display.language);
        display.theme = self.theme.unwrap_or(display.theme);
        if self.ascii {
            display.charset = Charset::Ascii;
        }
        display
    }
}

fn languages() -> NamedValue<Language> {
    choice(Language::ALL, Language::tag).or(|tag| tag.parse().ok())
}

fn themes() -> NamedValue<Theme> {
    choice(Theme::ALL, Theme::name).or(Theme::from_alias)
}

/// Warns of a value that means nothing.
fn from_variable<T: Copy>(
    variable: &str,
    values: &NamedValue<T>,
    display: DisplayOptions,
) -> Option<T> {
    let value = environment(variable);
    let found = values.find(&value);
    if found.is_none() && !value.is_empty() {
        let names = values.names().join(", ");
        let warning = message!(VariablePassedOver, variable, value, names);
        console::warn(display, &warning);
    }
    found
}

/// The language that `--lang` names. Help and mistakes need it before the arguments are parsed.
pub fn language_among(arguments: impl Iterator<Item = OsString>) -> Option<Language> {
    let words = arguments.map(|word| word.to_string_lossy().into_owned());
    words.tuple_windows().find_map(|(word, next)| match &*word {
        "--lang" => next.parse().ok(),
        _ => next.strip_prefix("--lang=")?.parse().ok(),
    })
}
