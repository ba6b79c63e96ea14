//! Which glyphs the terminal can draw, and in which bytes it wants them.

use std::borrow::Cow;

use crate::i18n::locale_for;
use crate::text::width;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Charset {
    #[default]
    Unicode,
    /// Unicode on a terminal that draws ♠ ♥ ♣, box lines and arrows two cells wide.
    WideSymbols,
    /// Words keep their script, but all that is drawn is ASCII.
    Ascii,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    Gbk,
    Big5,
    /// Any other character set, of which only the ASCII part is used.
    Ascii,
}

impl Encoding {
    /// A locale that names no character set, such as `C`, is nearly always on a UTF-8 terminal.
    pub fn of_locale(variable: impl Fn(&str) -> String) -> Self {
        let locale = locale_for("LC_CTYPE", variable).to_ascii_lowercase();
        match locale.split_once('.').map(|(_, name)| name) {
            None => Self::Utf8,
            Some(name) if name.starts_with("utf") => Self::Utf8,
            Some(name) if name.starts_with("gb") => Self::Gbk,
            Some(name) if name.starts_with("big5") => Self::Big5,
            Some(_) => Self::Ascii,
        }
    }

    pub fn standard(self) -> &'static encoding_rs::Encoding {
        match self {
            Self::Utf8 | Self::Ascii => encoding_rs::UTF_8,
            Self::Gbk => encoding_rs::GBK,
            Self::Big5 => encoding_rs::BIG5,
        }
    }

    /// A character that the encoding lacks becomes a `?` for each of its cells.
    pub fn encode(self, text: &str) -> Cow<'_, [u8]> {
        if self == Self::Utf8 || text.is_ascii() {
            return Cow::Borrowed(text.as_bytes());
        }
        let mut bytes = Vec::with_capacity(text.len());
        for character in text.split_inclusive(|_| true) {
            let (encoded, _, is_lacking) = self.standard().encode(character);
            if is_lacking || (self == Self::Ascii && !character.is_ascii()) {
                bytes.extend(std::iter::repeat_n(b'?', width(character)));
            } else {
                bytes.extend_from_slice(&encoded);
            }
        }
        Cow::Owned(bytes)
    }
}

/// The one ASCII character that stands in for a glyph that this program draws with.
pub fn ascii_twin(glyph: char) -> Option<char> {
    Some(match glyph {
        '♠' => 'S',
        '♥' => 'H',
        '♦' => 'D',
        '♣' => 'C',
        '─' | '–' | '·' => '-',
        '━' => '=',
        '│' | '┃' | '▏' => '|',
        '╭' | '╮' | '╰' | '╯' | '└' | '✓' => '+',
        '▲' | '↑' => '^',
        '↓' | '▼' => 'v',
        '→' | '▶' | '›' => '>',
        '←' => '<',
        '★' | '•' | '●' | '◆' | '△' => '*',
        '☆' => 'o',
        '×' | '✗' => 'x',
        '░' => '/',
        '▒' => '%',
        '▁'..='▃' => '_',
        '▀' | '▄'..='█' => '#',
        '…' => '~',
        '“' | '”' => '"',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::{Language, fake_environment};

    #[test]
    fn the_locale_names_the_encoding() {
        for (variables, encoding) in [
            ("LANG=C", Encoding::Utf8),
            ("LANG=zh_CN.GBK", Encoding::Gbk),
            ("LANG=en_US.UTF-8 LC_CTYPE=zh_CN.gb18030", Encoding::Gbk),
            ("LANG=zh_TW.Big5 LC_ALL=C.utf8", Encoding::Utf8),
            ("LC_ALL=zh_HK.BIG5-HKSCS", Encoding::Big5),
            ("LANG=de_DE.ISO-8859-15@euro", Encoding::Ascii),
        ] {
            let found = Encoding::of_locale(fake_environment(variables));
            assert_eq!(found, encoding, "{variables}");
        }
    }

    #[test]
    fn what_an_encoding_lacks_keeps_its_width() {
        assert_eq!(*Encoding::Gbk.encode("a牌"), *b"a\xc5\xc6");
        assert_eq!(*Encoding::Big5.encode("发牌"), *b"??\xb5\x50");
        assert_eq!(*Encoding::Ascii.encode("é牌"), *b"???");
    }

    #[test]
    fn english_can_be_written_in_ascii() {
        for c in Language::English.all_texts().flat_map(str::chars) {
            assert!(c.is_ascii() || ascii_twin(c).is_some(), "{c}");
        }
    }
}
