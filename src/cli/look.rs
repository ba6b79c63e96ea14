//! How things are shown: language, glyphs and colour.

use std::env;

use super::choice::choice;
use super::console;
use crate::i18n::{Language, ascii_twin};

#[derive(Debug, clap::Args)]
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Look {
    pub language: Language,
    pub charset: Charset,
    pub theme: Theme,
    pub depth: ColourDepth,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Charset {
    #[default]
    Unicode,
    /// Unicode on a terminal that draws ♠ ♥ ♣, box lines and arrows two cells wide.
    WideSymbols,
    Ascii,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Felt,
    /// Keeps the terminal's own background.
    Terminal,
    FourColour,
    Mono,
}

impl Theme {
    pub const ALL: &[Self] = &[Self::Felt, Self::Terminal, Self::FourColour, Self::Mono];

    pub fn name(self) -> &'static str {
        ["felt", "terminal", "four-colour", "mono"][self as usize]
    }

    fn from_alias(name: &str) -> Option<Self> {
        name.eq_ignore_ascii_case("four-color")
            .then_some(Self::FourColour)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ColourDepth {
    None,
    Ansi16,
    #[default]
    Ansi256,
    TrueColour,
}

impl ColourDepth {
    fn declared(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default().to_ascii_lowercase();
        let term = value("TERM");
        if !value("NO_COLOR").is_empty() || term == "dumb" {
            Self::None
        } else if matches!(value("COLORTERM").as_str(), "truecolor" | "24bit")
            || term.ends_with("-direct")
        {
            Self::TrueColour
        } else if term.contains("256") || (cfg!(windows) && term.is_empty()) {
            Self::Ansi256
        } else {
            Self::Ansi16
        }
    }
}

impl LookArgs {
    pub fn resolve(&self) -> Look {
        let variable = |name: &str| Some(env::var_os(name)?.to_string_lossy().into_owned());
        self.resolve_with(Language::of_system(), ColourDepth::declared(variable))
    }

    pub fn resolve_with(&self, system_language: Language, depth: ColourDepth) -> Look {
        Look {
            language: self.lang.unwrap_or(system_language),
            charset: if self.ascii {
                Charset::Ascii
            } else {
                Charset::Unicode
            },
            theme: self.theme.unwrap_or_default(),
            depth,
        }
    }
}

impl Look {
    pub fn has_colour(self) -> bool {
        self.depth != ColourDepth::None && self.theme != Theme::Mono
    }

    /// Whether nothing but ASCII may be written, users' own text included.
    pub fn is_pure_ascii(self) -> bool {
        self.charset == Charset::Ascii && self.language == Language::English
    }

    /// The character that is written for `c`.
    pub fn glyph(self, c: char) -> char {
        match self.charset {
            _ if c.is_ascii() => c,
            Charset::Unicode => c,
            Charset::WideSymbols if matches!(c, '♠' | '♥' | '♦' | '♣') => c,
            Charset::Ascii if self.is_pure_ascii() => ascii_twin(c).unwrap_or('?'),
            Charset::WideSymbols | Charset::Ascii => ascii_twin(c).unwrap_or(c),
        }
    }

    pub fn glyphs(self, text: &str) -> String {
        text.chars().map(|c| self.glyph(c)).collect()
    }

    /// A line on standard error.
    pub fn note(self, line: &str) {
        console::note(&self.glyphs(line));
    }

    /// Text for people, on standard output.
    pub fn print(self, text: &str) -> std::io::Result<()> {
        console::print(&self.glyphs(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colour_goes_only_as_deep_as_the_terminal_declares() {
        let depth = |variables: &[(&str, &str)]| {
            let value =
                |name: &str| Some(variables.iter().find(|(key, _)| *key == name)?.1.to_owned());
            ColourDepth::declared(value)
        };
        assert_eq!(depth(&[("TERM", "xterm")]), ColourDepth::Ansi16);
        assert_eq!(
            depth(&[("TERM", "tmux-256color"), ("NO_COLOR", "")]),
            ColourDepth::Ansi256
        );
        assert_eq!(
            depth(&[("TERM", "xterm"), ("COLORTERM", "truecolor")]),
            ColourDepth::TrueColour
        );
        assert_eq!(
            depth(&[("COLORTERM", "24bit"), ("NO_COLOR", "1")]),
            ColourDepth::None
        );
    }
}
