//! Arguments that name one of a few values.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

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

impl<T> NamedValue<T> {
    /// Also takes whatever `alias` can read.
    pub fn or(self, alias: fn(&str) -> Option<T>) -> Self {
        Self { alias, ..self }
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
        let named = self
            .all
            .iter()
            .copied()
            .find(|&item| value.eq_ignore_ascii_case((self.name)(item)));
        named
            .or_else(|| (self.alias)(value.to_str()?))
            .ok_or_else(|| {
                // For the same wording as clap's own lists.
                let names =
                    PossibleValuesParser::new(self.all.iter().map(|&item| (self.name)(item)));
                let refusal = names.parse_ref(command, arg, value).err();
                refusal.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue))
            })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            self.all
                .iter()
                .map(|&item| PossibleValue::new((self.name)(item))),
        ))
    }
}

/// Takes a whole number in this range, and names the range when it refuses.
pub fn number_in<T>(low: T, high: T) -> impl Fn(&str) -> Result<T, Message> + Clone
where
    T: Copy + PartialOrd + std::str::FromStr + std::fmt::Display,
{
    move |text| {
        let number = text
            .trim()
            .parse()
            .ok()
            .filter(|number| (low..=high).contains(number));
        number.ok_or_else(|| message!("give a whole number from {low} to {high}", low, high))
    }
}
