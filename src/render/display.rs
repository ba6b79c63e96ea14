//! How things are shown: what printed text and the table share.

use strum::{Display, VariantArray, VariantNames};

use super::charset::{Charset, Encoding, ascii_twin};
use super::depth::ColourDepth;
use crate::i18n::Language;
use crate::text::named_enums;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Felt,
    /// Keeps the terminal's own background.
    Terminal,
    FourColour,
    Mono,
}

named_enums!(Theme);

impl Theme {
    pub fn from_alias(name: &str) -> Option<Self> {
        name.eq_ignore_ascii_case("four-color")
            .then_some(Self::FourColour)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct DisplayOptions {
    pub language: Language,
    pub charset: Charset,
    pub encoding: Encoding,
    pub theme: Theme,
    pub depth: ColourDepth,
}

impl DisplayOptions {
    pub fn has_colour(self) -> bool {
        self.depth != ColourDepth::None && self.theme != Theme::Mono
    }

    /// Whether half blocks can be drawn, each in one cell.
    pub fn has_half_blocks(self) -> bool {
        self.charset == Charset::Unicode
    }

    /// Whether a suit's symbol takes two cells.
    pub fn has_wide_suits(self) -> bool {
        self.charset == Charset::WideSymbols
    }

    /// Whether court cards have portraits. They need 256 colours, and are no part of ASCII output.
    pub fn has_portraits(self) -> bool {
        self.has_colour() && self.depth != ColourDepth::Ansi16 && self.charset != Charset::Ascii
    }

    /// Whether nothing but ASCII may be written, users' own text included.
    pub fn is_pure_ascii(self) -> bool {
        let is_asked_for = self.charset == Charset::Ascii && self.language == Language::English;
        is_asked_for || self.encoding == Encoding::Ascii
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

    /// What is sent to the terminal for this text.
    pub fn bytes(self, text: &str) -> Vec<u8> {
        self.encoding.encode(&self.glyphs(text)).into_owned()
    }
}
