//! The parsers of options' values.

use std::ffi::OsStr;
use std::fmt;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::dealing::DealNumber;
use crate::text::{Message, message};

/// Takes the name of one of `all`, in any letter case, and lists the names in help and errors.
#[derive(Clone)]
pub struct NamedValue<T: 'static> {
    all: &'static [T],
    name: fn(T) -> &'static str,
    alias: fn(&str) -> Option<T>,
}

pub fn choice<T>(all: &'static [T], name: fn(T) -> &'static str) -> NamedValue<T> {
    NamedValue {
        all,
        name,
        alias: |_| None,
    }
}

impl<T: Copy> NamedValue<T> {
    /// Also takes whatever `alias` can read.
    pub fn or(self, alias: fn(&str) -> Option<T>) -> Self {
        Self { alias, ..self }
    }

    pub fn find(&self, text: &str) -> Option<T> {
        let is_named = |&item: &T| (self.name)(item).eq_ignore_ascii_case(text);
        self.all
            .iter()
            .copied()
            .find(is_named)
            .or((self.alias)(text))
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.all.iter().map(|&item| (self.name)(item))
    }
}

impl<T: Copy + Send + Sync> TypedValueParser for NamedValue<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.find(&value.to_string_lossy()).ok_or_else(|| {
            // For the same wording as clap's own lists.
            let names = PossibleValuesParser::new(self.names());
            let refusal = names.parse_ref(command, arg, value).err();
            refusal.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names().map(PossibleValue::new)))
    }
}

/// Why one of our own parsers refuses a value.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.in_english())]
pub struct InvalidValue(pub Message);

/// Takes what the type's own `FromStr` takes.
pub fn parsed<T: FromStr<Err: Into<Message>>>(text: &str) -> Result<T, InvalidValue> {
    text.parse()
        .map_err(|error: T::Err| InvalidValue(error.into()))
}

/// Takes a whole number in this range, and names the range when it refuses.
pub fn number_in<T>(low: T, high: T) -> impl Fn(&str) -> Result<T, InvalidValue> + Clone
where
    T: Copy + PartialOrd + FromStr + fmt::Display,
{
    move |text| match text.trim().parse() {
        Ok(number) if (low..=high).contains(&number) => Ok(number),
        _ => Err(InvalidValue(message!(GiveNumberInRange, low, high))),
    }
}

pub fn deal_count() -> impl Fn(&str) -> Result<u64, InvalidValue> + Clone {
    number_in(1, u64::MAX)
}

pub fn deal_number(text: &str) -> Result<DealNumber, InvalidValue> {
    let refusal = |_| InvalidValue(message!(DealNumberRange, most = u64::MAX));
    text.parse().map_err(refusal)
}

/// The range depends on the game, so the setup checks it.
pub fn whole_number(text: &str) -> Result<usize, InvalidValue> {
    let refusal = |_| InvalidValue(message!(GiveWholeNumber));
    text.trim().parse().map_err(refusal)
}
