//! Typed access to a TOML document, in any letter case, with each error tied to its line.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use itertools::Itertools;
use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::GameError;
use crate::text::{Message, message, parse_name};

const LONGEST_QUOTE: usize = 40;

/// A value, with what an error about it needs to say.
#[derive(Clone, Copy)]
pub(super) struct TomlValue<'a> {
    text: &'a str,
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

pub(super) fn parse(text: &str) -> Result<Spanned<DeValue<'_>>, GameError> {
    let table = DeTable::parse(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let cause = message!(InvalidToml, message = error.message());
        GameError::at(text, offset, cause)
    })?;
    Ok(Spanned::new(0..0, DeValue::Table(table.into_inner())))
}

impl<'a> TomlValue<'a> {
    pub fn root(text: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        let key = "the file";
        Self { text, key, value }
    }

    pub fn error(self, cause: Message) -> GameError {
        GameError::at(self.text, self.value.span().start, cause)
    }

    fn expected(self, kind: Message) -> GameError {
        let written = self.text.get(self.value.span()).unwrap_or_default();
        let first_line = written.lines().next().unwrap_or_default();
        let written: String = first_line.chars().take(LONGEST_QUOTE).collect();
        self.error(message!(WrongKindOfValue, key = self.key, written, kind))
    }

    pub fn text(self) -> Result<&'a str, GameError> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.trim()),
            _ => Err(self.expected(message!(KindString))),
        }
    }

    pub fn number(self, allowed: RangeInclusive<usize>) -> Result<usize, GameError> {
        let integer = self.value.get_ref().as_integer();
        integer
            .and_then(|integer| usize::from_str_radix(integer.as_str(), integer.radix()).ok())
            .filter(|number| allowed.contains(number))
            .ok_or_else(|| {
                let (low, high) = allowed.into_inner();
                self.expected(message!(WantedNumber, low, high))
            })
    }

    pub fn boolean(self) -> Result<bool, GameError> {
        let value = self.value.get_ref().as_bool();
        value.ok_or_else(|| self.expected(message!(KindBoolean)))
    }

    /// One of an enum's values, by its name in any letter case.
    pub fn choice<T: Copy + Display + VariantArray>(self) -> Result<T, GameError> {
        let kind = message!(KindOneOf, names = T::VARIANTS.iter().join(", "));
        parse_name(self.text()?, T::VARIANTS).map_err(|_| self.expected(kind))
    }

    /// The items of a list; a lone value counts as a list of one.
    pub fn items(self) -> Vec<Self> {
        match self.value.get_ref() {
            DeValue::Array(items) => items.iter().map(|value| Self { value, ..self }).collect(),
            _ => vec![self],
        }
    }

    /// As [`TomlValue::items`], where a lone text could be meant as one item or as several.
    pub fn list(self) -> Result<Vec<Self>, GameError> {
        match self.value.get_ref() {
            DeValue::Array(_) => Ok(self.items()),
            _ => Err(self.expected(message!(KindList))),
        }
    }

    pub fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    /// A text, or a whole number as the file writes it.
    pub fn text_or_digits(self) -> Result<&'a str, GameError> {
        match self.text.get(self.value.span()) {
            Some(digits) if self.value.get_ref().is_integer() => Ok(digits),
            _ => self.text(),
        }
    }

    /// Each word with its item and its value, repeated or not.
    pub fn listed<T>(
        self,
        kind: &Message,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Vec<(Self, &'a str, T)>, GameError> {
        let mut values = Vec::new();
        for item in self.items() {
            let text = item.text_or_digits()?;
            let words = text.split(|c: char| c.is_whitespace() || c == ',');
            for word in words.filter(|word| !word.is_empty()) {
                let value =
                    read(word).ok_or_else(|| item.error(message!(WrongKindOfWord, word, kind)))?;
                values.push((item, word, value));
            }
        }
        Ok(values)
    }

    /// The value of one key. `None` if it is left out, or if this is no table.
    pub fn get(self, key: &'a str) -> Option<Self> {
        let mut entries = self.value.get_ref().as_table()?.iter();
        let (_, value) = entries.find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key))?;
        Some(Self { key, value, ..self })
    }

    /// The value of one key, or an empty table if it is left out.
    pub fn get_or_empty(self, key: &'a str) -> Self {
        static EMPTY: LazyLock<Spanned<DeValue>> =
            LazyLock::new(|| Spanned::new(0..0, DeValue::Table(DeTable::new())));
        let value = &*EMPTY;
        self.get(key).unwrap_or(Self { key, value, ..self })
    }

    /// Itself, if it is a table whose keys are all known ones.
    pub fn table(self, known: &[&str]) -> Result<Self, GameError> {
        let table = self.value.get_ref().as_table();
        let table = table.ok_or_else(|| self.expected(message!(KindTable)))?;
        let mut seen = Vec::new();
        for key in table.keys().sorted_by_key(|key| key.span().start) {
            let name = key.get_ref().to_ascii_lowercase();
            let cause = if !known.contains(&name.as_str()) {
                let known = known.join(", ");
                message!(UnknownKey, key = key.get_ref(), table = self.key, known)
            } else if seen.contains(&name) {
                message!(KeyTwice, name)
            } else {
                seen.push(name);
                continue;
            };
            return Err(GameError::at(self.text, key.span().start, cause));
        }
        Ok(self)
    }

    pub fn require(self, key: &'a str) -> Result<Self, GameError> {
        let missing = message!(MissingKey, table = self.key, key);
        self.get(key).ok_or_else(|| self.error(missing))
    }

    /// The key's value as `read` takes it, or `default` where the key is left out.
    pub fn or<T>(
        self,
        key: &'a str,
        default: T,
        read: impl FnOnce(Self) -> Result<T, GameError>,
    ) -> Result<T, GameError> {
        self.get(key).map_or(Ok(default), read)
    }

    /// Reads `"A K Q"` or `["A", "K", "Q"]`, with no word twice. `kind` says what a word may be.
    pub fn words<T: Clone + PartialEq>(
        self,
        key: &'a str,
        default: &[T],
        kind: Message,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Vec<T>, GameError> {
        let Some(field) = self.get(key) else {
            return Ok(default.to_vec());
        };
        let mut values = Vec::new();
        for (item, word, value) in field.listed(&kind, read)? {
            if values.contains(&value) {
                return Err(item.error(message!(ListedTwice, key, word)));
            }
            values.push(value);
        }
        Ok(values)
    }
}
