//! The key `players` of a game's file: which other numbers of players the game takes.

use strum::{Display, VariantArray};

use super::toml_value::TomlValue;
use super::{GameError, MAX_HANDS};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct PlayerChoice {
    pub fewest: usize,
    pub most: usize,
    pub share: Share,
}

/// How many cards a player gets when their number changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Share {
    /// As many as the first player of the file.
    Same,
    /// All that the other hands leave. The earlier players get the odd cards.
    WholeDeck,
}

impl PlayerChoice {
    pub fn read(value: TomlValue<'_>) -> Result<Self, GameError> {
        let table = value.table(&["fewest", "most", "share"])?;
        let fewest = table.require("fewest")?.number(1..=MAX_HANDS)?;
        Ok(Self {
            fewest,
            most: table.require("most")?.number(fewest..=MAX_HANDS)?,
            share: table.or("share", Share::Same, TomlValue::choice)?,
        })
    }
}
