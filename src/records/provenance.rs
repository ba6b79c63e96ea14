//! What a record says of where its deals come from.

use std::str::FromStr;

use crate::dealing::{Generator, Method, Pattern, Seed, Setup};
use crate::text::{Message, Text, message};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Provenance {
    /// Only `json` holds this.
    pub origin: Option<Origin>,
    /// Only `pbn` holds this.
    pub occasion: Occasion,
}

/// With a game and a number, this makes a deal again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Origin {
    pub seed: Seed,
    pub generator: Generator,
    pub method: Method,
    pub pattern: Pattern,
    /// As `--give` takes them: `1=AS KS; 3=QD`.
    pub given: Option<String>,
}

impl Origin {
    pub fn of(setup: &Setup) -> Self {
        let options = setup.options();
        let given = setup.given_texts();
        Self {
            seed: setup.seed().clone(),
            generator: options.generator,
            method: options.method,
            pattern: options.pattern,
            given: (!given.is_empty()).then(|| given.join("; ")),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Occasion {
    pub event: Option<String>,
    pub site: Option<String>,
    pub date: Option<Date>,
}

impl Occasion {
    /// What it states, by the names of those parts.
    pub fn stated_parts(&self) -> impl Iterator<Item = Text> {
        // Some programs write a dash for what they do not know.
        let is_stated = |text: &Option<String>| text.as_deref().is_some_and(|text| text != "-");
        let event = is_stated(&self.event).then_some(Text::OccasionEvent);
        let site = is_stated(&self.site).then_some(Text::OccasionSite);
        let has_date = self.date.as_ref().is_some_and(Date::is_known);
        let date = has_date.then_some(Text::OccasionDate);
        [event, site, date].into_iter().flatten()
    }

    /// This, and the other's for what this leaves open.
    pub fn or(self, other: Self) -> Self {
        Self {
            event: self.event.or(other.event),
            site: self.site.or(other.site),
            date: self.date.or(other.date),
        }
    }
}

/// A day, as PBN writes it: `YYYY.MM.DD`, with `?` for unknown digits.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Date(String);

impl Date {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it has at least its year.
    pub fn is_known(&self) -> bool {
        !self.0.starts_with('?')
    }
}

impl FromStr for Date {
    type Err = Message;

    /// Also takes dashes, slashes or nothing between the parts.
    fn from_str(text: &str) -> Result<Self, Message> {
        let mut parts: Vec<&str> = text.split(['.', '-', '/']).collect();
        if text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_digit()) {
            parts = vec![&text[..4], &text[4..6], &text[6..]];
        }
        let digits = |part: &&str| part.chars().all(|c| c.is_ascii_digit() || c == '?');
        if !parts.iter().map(|part| part.len()).eq([4, 2, 2]) || !parts.iter().all(digits) {
            return Err(message!(NotADate));
        }
        // An unknown part is taken as one that allows the most days.
        let number = |part: usize, unknown: u32| parts[part].parse().unwrap_or(unknown);
        let year = number(0, 2000);
        let days = match number(1, 1) {
            2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        let exists = (1..=days).contains(&number(2, 1));
        let date = exists.then(|| Self(parts.join(".")));
        date.ok_or(message!(NotADate))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_real_days_with_the_year_first() {
        for text in ["2024.02.29", "2024-02-29", "20240229"] {
            assert_eq!(text.parse::<Date>().unwrap().as_str(), "2024.02.29");
        }
        assert!("2026.??.??".parse::<Date>().is_ok());
        for text in [
            "2026.02.29",
            "2026.13.01",
            "01.02.2026",
            "2026.1.1",
            "today",
            "2026.01.00",
        ] {
            assert_eq!(text.parse::<Date>(), Err(message!(NotADate)), "{text}");
        }
    }
}
