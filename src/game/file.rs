//! The game file as a whole. docs/game-files.md describes it.

use std::sync::Arc;

use super::definition::Rules;
use super::figure::read_figures;
use super::player_choice::PlayerChoice;
use super::toml_value::{self, TomlValue};
use super::{Game, GameError, Layout, file_deck, file_hands, file_named_deck};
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
        Self::read(text, Self::all_built_in_of_any_deck())
    }

    /// `built_in` are the games that the file may be a copy of.
    pub(super) fn read(text: &str, built_in: &[Self]) -> Result<Self, GameError> {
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
            let format = match file.get_or_empty("deck").get("cards") {
                Some(_) => LATEST_FORMAT,
                None => FIRST_FORMAT,
            };
            return Err(root.error(message!(MissingFormat, format)));
        };

        let (faces, deck) = read_deck(file, format)?;
        let hands = file_hands::read_hands(file.require("hands")?, deck.len())?;
        let mut rules = Rules::new(faces, deck, hands);
        read_optional_keys(file, &mut rules)?;
        rules.name = file_hands::read_name(file.require("name")?)?;
        rules.about = file.or("about", "", TomlValue::text)?.to_owned();
        if let Some(rounds) = file.get("deal") {
            rules.route = file_hands::read_route(rounds, &rules.hands)?;
        }
        let sort = file.get_or_empty("sort");
        rules.sort = match rules.faces {
            Faces::French => file_deck::read_sort(sort, &rules.deck)?,
            Faces::Named(_) => file_named_deck::read_sort(sort)?,
        };
        // Copies were stored in the first format before the optional keys were there, so one is like
        // its built-in game in whatever it does not state.
        if format == FIRST_FORMAT
            && let Some(copied) = built_in.iter().find(|game| rules.is_copy_of(game))
        {
            rules = copied.rules_with_parts_of(&rules.hands);
            read_optional_keys(file, &mut rules)?;
        }
        let game = Self(Arc::new(rules));
        if game.layout() == Layout::Compass && !game.has_bridge_hands() {
            let cause = message!(CompassNeedsBridge);
            return Err(file.require("layout")?.error(cause));
        }
        Ok(game)
    }
}

/// Those that change no deal. Where one is left out, the rules stay as they are.
fn read_optional_keys(file: TomlValue<'_>, rules: &mut Rules) -> Result<(), GameError> {
    rules.layout = file.or("layout", rules.layout, TomlValue::choice)?;
    rules.has_bombs = file.or("bombs", rules.has_bombs, TomlValue::boolean)?;
    rules.taker = file.or("taker", rules.taker, TomlValue::choice)?;
    rules.runs = file.or("runs", rules.runs.clone(), file_deck::read_runs)?;
    if let Some(players) = file.get("players") {
        rules.player_choice = Some(PlayerChoice::read(players)?);
    }
    if let Some(figures) = file.get("figures") {
        rules.figures.0 = Some(read_figures(figures)?);
    }
    Ok(())
}

fn read_format(field: TomlValue<'_>) -> Result<usize, GameError> {
    match field.number(1..=usize::from(u16::MAX))? {
        format @ ..=LATEST_FORMAT => Ok(format),
        newer => Err(field.error(message!(LaterGameFormat, newer, format = LATEST_FORMAT))),
    }
}

fn read_deck(file: TomlValue<'_>, format: usize) -> Result<(Faces, Vec<Card>), GameError> {
    let deck = file.get_or_empty("deck");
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
