//! The game file as a whole. docs/game-files.md describes it.

use std::sync::Arc;

use super::copies::OptionalKeys;
use super::definition::{Rules, has_jokers};
use super::hand::plain_route;
use super::player_choice::PlayerChoice;
use super::toml_value::{self, TomlValue};
use super::{Game, GameError, Layout, Taker, file_deck, file_hands};
use crate::text::message;

pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;
const FORMAT: usize = 1;

const KEYS: [&str; 12] = [
    "format", "name", "about", "layout", "bombs", "taker", "runs", "players", "hands", "deal",
    "deck", "sort",
];

impl Game {
    /// Reads a game file. A byte order mark, CRLF and the letter case change nothing.
    ///
    /// # Errors
    /// On any mistake in the file, with its line and cause.
    pub fn from_toml(text: &str) -> Result<Self, GameError> {
        let (game, stated) = Self::read(text)?;
        Ok(game.completed_from_built_in(stated))
    }

    /// The game with the default for each key that the file leaves out.
    pub(super) fn read(text: &str) -> Result<(Self, OptionalKeys), GameError> {
        if text.len() > MAX_FILE_BYTES {
            let cause = message!(GameFileTooLong);
            return Err(GameError::at(text, MAX_FILE_BYTES, cause));
        }
        let text = text.trim_start_matches('\u{feff}');
        let document = toml_value::parse(text)?;
        let root = TomlValue::root(text, &document);
        // First, since a later format may well have keys that this one lacks.
        if let Some(format) = root.peek("format") {
            check_format(format)?;
        }
        let file = root.table(&KEYS)?;
        if file.get("format").is_none() {
            return Err(root.error(message!(MissingFormat, format = FORMAT)));
        }

        let deck = file.or("deck", file_deck::usual_deck(), file_deck::read_deck)?;
        let hands = file_hands::read_hands(file.require("hands")?, deck.len())?;
        let stated = OptionalKeys {
            layout: file.optional("layout", TomlValue::choice)?,
            has_bombs: file.optional("bombs", TomlValue::boolean)?,
            taker: file.optional("taker", TomlValue::choice)?,
            runs: file.optional("runs", file_deck::read_runs)?,
        };
        let game = Self(Arc::new(Rules {
            name: file_hands::read_name(file.require("name")?)?,
            about: file.or("about", "", TomlValue::text)?.to_owned(),
            layout: stated.layout.unwrap_or(Layout::Seats),
            route: match file.get("deal") {
                Some(rounds) => file_hands::read_route(rounds, &hands)?,
                None => plain_route(&hands),
            },
            sort: file_deck::read_sort(file.get("sort"), &deck)?,
            player_choice: file.optional("players", PlayerChoice::read)?,
            original: None,
            has_bombs: stated.has_bombs.unwrap_or(has_jokers(&deck)),
            taker: stated.taker.unwrap_or(Taker::Landlord),
            runs: stated.runs.clone().unwrap_or_else(file_deck::usual_runs),
            deck,
            hands,
        }));
        if game.layout() == Layout::Compass && !game.has_bridge_hands() {
            let cause = message!(CompassNeedsBridge);
            return Err(file.require("layout")?.error(cause));
        }
        Ok((game, stated))
    }
}

fn check_format(field: TomlValue<'_>) -> Result<(), GameError> {
    match field.number(1..=usize::from(u16::MAX))? {
        FORMAT => Ok(()),
        newer => Err(field.error(message!(LaterGameFormat, newer, format = FORMAT))),
    }
}
