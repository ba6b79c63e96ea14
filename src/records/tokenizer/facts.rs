//! What a record says beside its cards: its board, its game, its seed.

use crate::dealing::{BoardName, Seed};
use crate::game::{Seat, Vulnerability};
use crate::records::input::Skipped;
use crate::records::provenance::Origin;
use crate::records::raw::{RawRecord, words};

/// The titles of a column that numbers its rows.
pub const NUMBER_KEYS: &str = "number board deal no no. #";

/// Their values are text, even where they look like cards.
pub const TEXT_KEYS: &str = "seed game event site name give date";

/// Beside a hand's cards, their values say whose it is.
pub const OWNER_KEYS: &str = "name seat player position direction role";

/// Only the record of a board that was played has these.
const TABLE_KEYS: &str = "table room pair ns ew contract declarer";

/// Keys with their values. The first of two equal keys counts.
#[derive(Default)]
pub struct Facts(Vec<(String, String)>);

impl Facts {
    pub fn add(&mut self, key: &str, value: &str) {
        self.0.push((key.to_owned(), value.to_owned()));
    }

    pub fn has_text(&self) -> bool {
        self.get(TEXT_KEYS).is_some()
    }

    /// The value of the first of these keys.
    fn get(&self, keys: &str) -> Option<&str> {
        let fact = |key| self.0.iter().find(|fact| fact.0.eq_ignore_ascii_case(key));
        let (_, value) = keys.split(' ').find_map(fact)?;
        (!matches!(value.as_str(), "null" | "")).then_some(value)
    }

    fn number(&self, key: &str) -> Option<usize> {
        words::number(self.get(key)?)?.try_into().ok()
    }

    pub fn fill(&self, record: &mut RawRecord, skipped: &mut Skipped) {
        record.name = self.get("board").or(self.get("number")).map(board_name);
        let beside_board = self.get("board").and(self.get("number"));
        record.number = beside_board.and_then(|number| number.parse().ok());
        // In a log, the dealer may well be a player's name or number.
        record.marks.dealer = self.get("dealer").and_then(Seat::from_text);
        let vulnerable = self.get("vulnerable vul").unwrap_or("");
        record.marks.vulnerable = skipped.value(vulnerable, record.line, Vulnerability::from_text);
        record.provenance.origin = self.origin();
        record.provenance.occasion.event = self.get("event").map(String::from);
        record.day = self.get("date day session").map(String::from);
        record.is_of_a_table = self.get(TABLE_KEYS).is_some();
        record.stated_game = self.get("game").map(String::from);
        record.stated_players = self.number("players");
        record.stated_cards = self.number("cards");
    }

    fn origin(&self) -> Option<Origin> {
        Some(Origin {
            seed: Seed::new(self.get("seed")?).ok()?,
            generator: self.get("rng")?.parse().ok()?,
            method: self.get("method")?.parse().ok()?,
            pattern: self.get("pattern")?.parse().ok()?,
            given: self.get("give").map(String::from),
        })
    }
}

/// A spreadsheet may have made `7.0` of a number.
fn board_name(text: &str) -> BoardName {
    let number = words::number(text).filter(|_| text.contains('.'));
    BoardName::from_text(&number.map_or(text.to_owned(), |number| number.to_string()))
}
