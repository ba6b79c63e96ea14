//! What a record says beside its cards: its board, its game, its seed.

use crate::dealing::{BoardName, Seed};
use crate::game::{Seat, Vulnerability};
use crate::records::input::Skipped;
use crate::records::provenance::Origin;
use crate::records::raw::{RawRecord, words};

/// Keys with their values. The first of two equal keys counts.
#[derive(Default)]
pub struct Facts(pub Vec<(String, String)>);

impl Facts {
    fn get(&self, key: &str) -> Option<&str> {
        let mut facts = self.0.iter();
        let (_, value) = facts.find(|(name, _)| name.eq_ignore_ascii_case(key))?;
        (value != "null").then_some(value)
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
        let vulnerable = self.get("vulnerable").or(self.get("vul")).unwrap_or("");
        record.marks.vulnerable = skipped.value(vulnerable, record.line, Vulnerability::from_text);
        record.provenance.origin = self.origin();
        record.provenance.occasion.event = self.get("event").map(String::from);
        record.stated.game = self.get("game").map(String::from);
        record.stated.players = self.number("players");
        record.stated.cards = self.number("cards");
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
pub fn board_name(text: &str) -> BoardName {
    match words::number(text).filter(|_| text.contains('.')) {
        Some(number) => BoardName::from_text(&number.to_string()),
        None => BoardName::from_text(text),
    }
}
