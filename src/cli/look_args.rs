//! The arguments that say how things are shown, and what the environment adds to them.

use super::choice::choice;
use crate::i18n::{Language, environment};
use crate::look::{Charset, ColourDepth, Encoding, Look, Theme};

#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = "Look")]
pub struct LookArgs {
    /// Language [default: the system's]
    #[arg(long, global = true, value_parser = choice(Language::ALL, Language::tag).or(|tag| tag.parse().ok()))]
    lang: Option<Language>,
    /// Draw with ASCII only
    #[arg(long, global = true)]
    ascii: bool,
    /// Colours [default: felt]
    #[arg(long, global = true, value_parser = choice(Theme::ALL, Theme::name).or(Theme::from_alias))]
    theme: Option<Theme>,
}

/// How things are shown where no argument says otherwise.
pub fn system_look() -> Look {
    let mut look = Look {
        language: Language::of_system(),
        encoding: Encoding::of_locale(environment),
        depth: ColourDepth::declared(environment),
        ..Look::default()
    };
    // No other encoding has the suits.
    if look.encoding != Encoding::Utf8 {
        look.charset = Charset::Ascii;
    }
    if look.encoding == Encoding::Ascii {
        look.language = Language::English;
    }
    // Asking also turns a console's escape sequences on.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() && !ColourDepth::is_forced(environment) {
        look.depth = ColourDepth::None;
    }
    look
}

impl LookArgs {
    pub fn applied_to(&self, mut look: Look) -> Look {
        look.language = self.lang.unwrap_or(look.language);
        look.theme = self.theme.unwrap_or(look.theme);
        if self.ascii {
            look.charset = Charset::Ascii;
        }
        look
    }
}
