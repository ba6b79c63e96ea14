//! The languages, and their texts.

use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// `say!(language, Board, board = 7)` is that text, filled in.
macro_rules! say {
    ($language:expr, $($message:tt)*) => {
        $language.message(&$crate::text::message!($($message)*))
    };
}
pub(crate) use say;

use crate::text::{Message, Text, fill, printable};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "zh-Hans")]
    SimplifiedChinese,
    #[strum(serialize = "zh-Hant")]
    TraditionalChinese,
}

impl Language {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn tag(self) -> &'static str {
        self.into()
    }

    #[cfg(test)]
    pub fn all_texts(self) -> impl Iterator<Item = &'static str> {
        TEXTS.iter().map(move |texts| texts[self as usize])
    }

    pub fn text(self, text: Text) -> &'static str {
        TEXTS[text as usize][self as usize]
    }

    pub fn message(self, message: &Message) -> String {
        message.in_words(&|text| self.text(text))
    }

    /// A name from a game's file: translated if it is a known one, and safe to print either way.
    pub fn name(self, name: &str) -> String {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = &name[stem.len()..];
        let is_this = |english: &str| match english.strip_suffix("{n}") {
            Some(english_stem) => english_stem == stem && !number.is_empty(),
            None => english == name,
        };
        let in_english = Self::English as usize;
        match WORDS.iter().find(|word| is_this(word[in_english])) {
            Some(word) => fill(word[self as usize], |_| number.to_owned()),
            None => printable(name),
        }
    }
}

/// Whether some language shows this game's or hand's name as `text`.
pub fn is_name_of(text: &str, name: &str) -> bool {
    let plain = |text: &str| text.replace(' ', "");
    Language::ALL
        .iter()
        .any(|language| plain(&language.name(name)) == plain(text))
}

/// Reads a language tag or a locale: `zh-Hant`, `zh_TW.UTF-8`, `en-GB`.
impl FromStr for Language {
    type Err = ();

    fn from_str(locale: &str) -> Result<Self, ()> {
        let locale = locale.to_ascii_lowercase();
        let mut parts = locale.split(['-', '_', '.', '@']);
        match (parts.next(), parts.next()) {
            (Some("en"), _) => Ok(Self::English),
            (Some("zh"), Some("hant" | "tw" | "hk" | "mo")) => Ok(Self::TraditionalChinese),
            (Some("zh"), _) => Ok(Self::SimplifiedChinese),
            _ => Err(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    #[test]
    fn locales_name_their_language() {
        for locale in ["zh_TW.UTF-8", "zh-HK", "zh-Hant-CN", "ZH-HANT"] {
            assert_eq!(locale.parse(), Ok(Language::TraditionalChinese), "{locale}");
        }
        for locale in ["zh", "zh_CN.GBK", "zh-SG", "zh-Hans-HK"] {
            assert_eq!(locale.parse(), Ok(Language::SimplifiedChinese), "{locale}");
        }
        assert_eq!("fr_FR".parse::<Language>(), Err(()));
    }

    #[test]
    fn every_word_of_the_built_in_games_is_translated() {
        for game in Game::all_built_in_of_any_deck() {
            let hands = game.hands().iter().map(|hand| hand.name());
            for name in hands.chain([game.name(), game.about()]) {
                assert_eq!(Language::English.name(name), name);
                assert!(!Language::SimplifiedChinese.name(name).is_ascii(), "{name}");
                assert!(
                    !Language::TraditionalChinese.name(name).is_ascii(),
                    "{name}"
                );
            }
        }
    }
}
