//! The key `figures` of a game's file: the numbers about a hand that its players care for.

use super::GameError;
use super::file_hands::read_name;
use super::toml_value::TomlValue;
use crate::text::message;

/// An audit counts each, and shares its alpha among them.
pub(crate) const MOST_FIGURES: usize = 32;

#[derive(Debug, Clone)]
pub struct Figure {
    pub name: String,
    /// In the language of conditions, where `hand` is any one player's.
    pub value: String,
    /// Whether a higher value is more of something. A pattern such as 4432 is only a label.
    pub is_amount: bool,
}

impl Figure {
    pub fn amount(name: &str, value: &str) -> Self {
        Self {
            name: name.to_owned(),
            value: value.to_owned(),
            is_amount: true,
        }
    }
}

/// `None` without the key. They change no deal, so games that differ only in them are equal.
#[derive(Debug, Clone, Default)]
pub(super) struct ListedFigures(pub Option<Vec<Figure>>);

impl PartialEq for ListedFigures {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for ListedFigures {}

pub(super) fn read_figures(field: TomlValue<'_>) -> Result<Vec<Figure>, GameError> {
    let mut figures: Vec<Figure> = Vec::new();
    for entry in field.list()? {
        let table = entry.table(&["name", "value", "amount"])?;
        let name = read_name(table.require("name")?)?;
        if figures.iter().any(|other| other.name == name) {
            return Err(entry.error(message!(ListedTwice, key = "figures", word = name)));
        }
        if figures.len() == MOST_FIGURES {
            return Err(entry.error(message!(TooManyFigures, most = MOST_FIGURES)));
        }
        let value = table.require("value")?.text()?.to_owned();
        let is_amount = table.or("amount", true, TomlValue::boolean)?;
        figures.push(Figure {
            name,
            value,
            is_amount,
        });
    }
    Ok(figures)
}
