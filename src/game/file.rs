//! The game file as a whole. docs/game-files.md describes it.

use std::sync::Arc;

use super::copies::OptionalKeys;
use super::definition::{Rules, has_jokers};
use super::figure::{ListedFigures, read_figures};
use super::hand::plain_route;
use super::player_choice::PlayerChoice;
use super::toml_value::{self, TomlValue};
use super::{Game, GameError, Layout, Taker, file_deck, file_hands, file_named_deck};
use crate::cards::{Card, Faces};
use crate::text::message;

pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;
const FIRST_FORMAT: usize = 1;
/// It adds named cards.
pub(super) const LATEST_FORMAT: usize = 2;
/// These speak of ranks.
const KEYS_OF_FRENCH_CARDS: [&str; 2] = ["bombs", "runs"];

const KEYS: [&str; 13] = [
    "format", "name", "about", "layout", "bombs", "taker", "runs", "players", "hands", "deal",
    "deck", "sort", "figures",
];

impl Game {
    /// Reads a game file. A byte order mark, CRLF and the letter case change nothing.
    ///
    /// # Errors
    /// On any mistake in the file, with its line and cause. A deck of named cards is refused, since
    /// those are no [`Card`]s: [`NamedGame`](crate::NamedGame) reads it.
    pub fn from_toml(text: &str) -> Result<Self, GameError> {
        Self::from_toml_of_any_deck(text)?.if_french()
    }

    /// Whether a game file may have this key outside its tables.
    pub(crate) fn is_key(word: &str) -> bool {
        KEYS.iter().any(|key| key.eq_ignore_ascii_case(word))
    }

    /// For the library's users, who would take a named card for a French one.
    pub(super) fn if_french(self) -> Result<Self, GameError> {
        if self.faces().are_named() {
            return Err(GameError::new(message!(NeedsNamedGame, game = self.name())));
        }
        Ok(self)
    }

    pub(crate) fn from_toml_of_any_deck(text: &str) -> Result<Self, GameError> {
        Ok(match Self::read(text)? {
            (game, Some(stated)) => game.completed_from_built_in(stated),
            (game, None) => game,
        })
    }

    /// The game with the default for each key that the file leaves out. A file of the first format
    /// also gives the keys that it states, for its migration.
    pub(super) fn read(text: &str) -> Result<(Self, Option<OptionalKeys>), GameError> {
        if text.len() > MAX_FILE_BYTES {
            let cause = message!(GameFileTooLong);
            return Err(GameError::at(text, MAX_FILE_BYTES, cause));
        }
        let text = text.trim_start_matches('\u{feff}');
        let document = toml_value::parse(text)?;
        let root = TomlValue::root(text, &document);
        // First, since a later format may well have keys that this one lacks.
        let format = root.get("format").map(read_format).transpose()?;
        let file = root.table(&KEYS)?;
        let Some(format) = format else {
            // The earliest that will do, so that earlier releases read the file too.
            let format = match file.get("deck").and_then(|deck| deck.get("cards")) {
                Some(_) => LATEST_FORMAT,
                None => FIRST_FORMAT,
            };
            return Err(root.error(message!(MissingFormat, format)));
        };

        let (faces, deck) = read_deck(file, format)?;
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
            sort: match faces {
                Faces::French => file_deck::read_sort(file.get("sort"), &deck)?,
                Faces::Named(_) => file_named_deck::read_sort(file.get("sort"))?,
            },
            player_choice: file.optional("players", PlayerChoice::read)?,
            original: None,
            figures: ListedFigures(file.optional("figures", read_figures)?),
            has_bombs: stated.has_bombs.unwrap_or(has_jokers(&faces, &deck)),
            taker: stated.taker.unwrap_or(Taker::Landlord),
            runs: stated.runs.clone().unwrap_or_else(file_deck::usual_runs),
            faces,
            deck,
            hands,
        }));
        if game.layout() == Layout::Compass && !game.has_bridge_hands() {
            let cause = message!(CompassNeedsBridge);
            return Err(file.require("layout")?.error(cause));
        }
        Ok((game, (format == FIRST_FORMAT).then_some(stated)))
    }
}

fn read_format(field: TomlValue<'_>) -> Result<usize, GameError> {
    match field.number(1..=usize::from(u16::MAX))? {
        format @ ..=LATEST_FORMAT => Ok(format),
        newer => Err(field.error(message!(LaterGameFormat, newer, format = LATEST_FORMAT))),
    }
}

fn read_deck(file: TomlValue<'_>, format: usize) -> Result<(Faces, Vec<Card>), GameError> {
    let Some(deck) = file.get("deck") else {
        return Ok((Faces::French, file_deck::usual_deck()));
    };
    let Some(cards) = deck.get("cards") else {
        return Ok((Faces::French, file_deck::read_deck(deck)?));
    };
    if format == FIRST_FORMAT {
        return Err(cards.error(message!(NamedCardsNeedFormat, format = LATEST_FORMAT)));
    }
    for key in KEYS_OF_FRENCH_CARDS {
        if let Some(field) = file.get(key) {
            return Err(field.error(message!(KeyNeedsRanks, key)));
        }
    }
    file_named_deck::read_deck(deck)
}
