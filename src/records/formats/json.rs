//! One JSON object a deal.

use std::fmt::Write;

use crate::dealing::{Board, BoardName, Deal};
use crate::game::Game;
use crate::records::provenance::Origin;
use crate::text::is_direction_mark;

pub fn json_string(text: &str) -> String {
    json_text(&text.into())
}

/// JSON that is also safe on a terminal, which DEL and the C1 controls are not.
pub fn json_text(value: &serde_json::Value) -> String {
    let mut safe = String::new();
    for c in value.to_string().chars() {
        if c.is_control() || is_direction_mark(c) {
            let _ = write!(safe, "\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe
}

#[derive(Debug, Clone)]
pub struct Template {
    opening: String,
    hand_openings: Vec<String>,
}

impl Template {
    pub fn new(game: &Game, cards: usize, origin: Option<&Origin>) -> Self {
        let [seed, rng, method, pattern] = match origin {
            Some(Origin {
                seed,
                generator,
                method,
                pattern,
                ..
            }) => [
                seed.as_str(),
                generator.name(),
                method.name(),
                pattern.name(),
            ]
            .map(json_string),
            None => ["null"; 4].map(String::from),
        };
        let name = json_string(game.name());
        let hands = game.hands().iter();
        let cut = if cards < game.deck().len() {
            format!(r#","cards":{cards}"#)
        } else {
            String::new()
        };
        let players = game
            .chosen_players()
            .map(|players| format!(r#","players":{players}"#))
            .unwrap_or_default();
        let given = origin.and_then(|origin| origin.given.as_deref());
        let given = given
            .map(|given| format!(r#","give":{}"#, json_string(given)))
            .unwrap_or_default();
        Self {
            opening: format!(
                r#"{{"game":{name},"seed":{seed},"rng":{rng},"method":{method},"pattern":{pattern}{players}{cut}{given},"number":"#
            ),
            hand_openings: hands
                .map(|hand| format!(r#"{{"name":{},"cards":["#, json_string(hand.name())))
                .collect(),
        }
    }

    pub fn write(&self, board: &Board, deal: &Deal, out: &mut Vec<u8>) {
        out.extend_from_slice(self.opening.as_bytes());
        board.write_number(out, |_, out| out.extend_from_slice(b"null"));
        let name = match &board.name {
            BoardName::Number(name) => {
                if board.number.is_some() {
                    out.extend_from_slice(format!(r#","board":{name}"#).as_bytes());
                }
                None
            }
            BoardName::Other(name) => Some(name.as_str()),
        };
        let dealer = board.stated_dealer.map(|seat| seat.letter());
        let vulnerable = board.stated_vulnerable.map(|who| who.name());
        for (key, value) in [
            ("board", name),
            ("dealer", dealer),
            ("vulnerable", vulnerable),
        ] {
            if let Some(value) = value {
                out.extend_from_slice(format!(r#","{key}":{}"#, json_string(value)).as_bytes());
            }
        }
        out.extend_from_slice(br#","hands":["#);
        for (opening, hand) in self.hand_openings.iter().zip(deal.hands()) {
            out.extend_from_slice(opening.as_bytes());
            for card in hand {
                let code = card.code().as_bytes();
                out.extend_from_slice(&[b'"', code[0], code[1], b'"', b',']);
            }
            out.pop_if(|last| *last == b',');
            out.extend_from_slice(b"]},");
        }
        out.pop();
        out.extend_from_slice(b"]}");
    }
}
