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
        let table = entry.table(&["name", "value"])?;
        let name = read_name(table.require("name")?)?;
        if figures.iter().any(|other| other.name == name) {
            return Err(entry.error(message!(ListedTwice, key = "figures", word = name)));
        }
        if figures.len() == MOST_FIGURES {
            return Err(entry.error(message!(TooManyFigures, most = MOST_FIGURES)));
        }
        let value = table.require("value")?.text()?.to_owned();
        figures.push(Figure { name, value });
    }
    Ok(figures)
}
