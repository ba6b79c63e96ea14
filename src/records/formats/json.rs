//! One JSON object a deal, on one line.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::encoder::{Encoder, FileContents, write_number};
use super::format::{Extras, Format, Writing};
use crate::cards::{Card, Faces};
use crate::dealing::{Board, BoardName, Deal};
use crate::game::{BoardMarks, Hand, Seat, Vulnerability};
use crate::records::input::Skipped;
use crate::records::raw::titles::is_among;
use crate::records::raw::{Field, RawRecord};
use crate::records::tokenizer::Facts;
use crate::text::{Message, is_unprintable};

pub const FORMAT: Format = Format {
    other_extensions: &["jsonl", "ndjson"],
    extras: Extras::Marks,
    ..Format::new("json", Writing::Record(new_encoder))
};

/// No deal of ours is longer, even with the longest names.
const LONGEST_LINE_BYTES: usize = 1 << 18;

/// Beside `hands`.
const KEYS: &str = "game seed rng method pattern players cards give number board dealer vulnerable";

#[derive(Deserialize)]
struct JsonDeal<'a> {
    #[serde(borrow)]
    hands: Vec<JsonHand<'a>>,
    #[serde(flatten)]
    facts: Map<String, Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct JsonHand<'a> {
    name: &'a str,
    cards: Vec<&'a str>,
}

/// JSON that is also safe on a terminal, which DEL and the C1 controls are not.
pub fn json_text(value: &impl Serialize) -> String {
    let mut safe = String::new();
    for c in serde_json::to_string(value).unwrap_or_default().chars() {
        if is_unprintable(c) {
            safe += &format!("\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Takes only our own keys, for any deck. Names with escapes are left to the tokenizer.
pub fn read(line: &str) -> Option<Box<RawRecord>> {
    if !line.starts_with(r#"{"game":"#) || line.len() > LONGEST_LINE_BYTES {
        return None;
    }
    let deal: JsonDeal = serde_json::from_str(line).ok()?;
    let mut facts = Facts::default();
    for (key, value) in &deal.facts {
        let text = value.as_str().map(String::from);
        let text = text.unwrap_or_else(|| value.to_string());
        facts.add(Some(key).filter(|key| is_among(key, KEYS))?, &text);
    }
    let hand = |JsonHand { name, cards }| match cards.iter().any(|one| one.contains(' ')) {
        true => Field::hand(name, cards),
        // One text is much quicker than one for each card.
        false => Field::hand(name, [cards.join(" ")]),
    };
    let mut record = RawRecord::of_hands(deal.hands.into_iter().map(hand));
    let mut skipped = Skipped::default();
    facts.fill(&mut record, &mut skipped);
    (skipped.values.count == 0).then_some(record)
}

/// Appends a key, its value and a comma.
fn write_key(key: &str, value: impl Serialize, out: &mut Vec<u8>) {
    for part in ["\"", key, "\":", &json_text(&value), ","] {
        out.extend_from_slice(part.as_bytes());
    }
}

/// As [`write_key`], for a key that is left out where it has no value.
fn write_optional(key: &str, value: Option<impl Serialize>, out: &mut Vec<u8>) {
    if let Some(value) = value {
        write_key(key, value, out);
    }
}

/// The keys that are the same for all the deals of a run.
fn write_series(contents: &FileContents, out: &mut Vec<u8>) {
    let game = contents.game;
    let origin = contents.provenance.origin.as_ref();
    let cards = Some(contents.cards).filter(|&cards| cards < game.deck().len());
    write_key("game", game.name(), out);
    write_key("seed", origin.map(|origin| origin.seed.to_string()), out);
    write_key("rng", origin.map(|origin| origin.generator.name()), out);
    write_key("method", origin.map(|origin| origin.method.name()), out);
    write_key("pattern", origin.map(|origin| origin.pattern.name()), out);
    write_optional("players", game.chosen_players(), out);
    write_optional("cards", cards, out);
    write_optional("give", origin.and_then(|origin| origin.given.as_ref()), out);
}

fn write_board(board: &Board, out: &mut Vec<u8>) {
    out.extend_from_slice(br#""number":"#);
    match (board.number, &board.name) {
        (Some(number), _) | (None, &BoardName::Number(number)) => write_number(number, out),
        (None, BoardName::Other(_)) => out.extend_from_slice(b"null"),
    }
    out.push(b',');
    match &board.name {
        // It is left out where it is the deal's number.
        BoardName::Number(_) if board.number.is_none() => {}
        BoardName::Number(name) => write_key("board", name.get(), out),
        BoardName::Other(name) => write_key("board", name, out),
    }
    let BoardMarks { dealer, vulnerable } = board.stated;
    write_optional("dealer", dealer.map(Seat::letter), out);
    write_optional("vulnerable", vulnerable.map(Vulnerability::name), out);
}

/// Each card's name as a string with a comma after it, by card id.
enum JsonCards {
    /// A copy of a fixed length is several times quicker.
    Short(Vec<[u8; 5]>),
    Any(Vec<String>),
}

impl JsonCards {
    fn of(faces: &Faces) -> Self {
        let texts = faces.all().map(|card| json_text(&faces.name(card)) + ",");
        let texts: Vec<String> = texts.collect();
        let as_short = |text: &String| text.as_bytes().try_into().ok();
        let short: Option<_> = texts.iter().map(as_short).collect();
        short.map_or(Self::Any(texts), Self::Short)
    }

    fn write(&self, hand: &[Card], out: &mut Vec<u8>) {
        for card in hand {
            match self {
                Self::Short(texts) => out.extend_from_slice(&texts[card.id()]),
                Self::Any(texts) => out.extend_from_slice(texts[card.id()].as_bytes()),
            }
        }
    }
}

/// What all deals share is serialised once, which is several times quicker.
fn new_encoder(contents: &FileContents) -> Result<Arc<dyn Encoder>, Message> {
    let mut opening = vec![b'{'];
    write_series(contents, &mut opening);
    let hand_opening = |hand: &Hand| format!(r#"{{"name":{},"cards":["#, json_text(&hand.name()));
    let hand_openings: Vec<String> = contents.game.hands().iter().map(hand_opening).collect();
    let cards = JsonCards::of(contents.game.faces());
    let write = move |board: &Board, deal: &Deal, out: &mut Vec<u8>| {
        out.extend_from_slice(&opening);
        write_board(board, out);
        out.extend_from_slice(br#""hands":["#);
        for (hand_opening, hand) in hand_openings.iter().zip(deal.hands()) {
            out.extend_from_slice(hand_opening.as_bytes());
            cards.write(hand, out);
            out.pop_if(|last| *last == b',');
            out.extend_from_slice(b"]},");
        }
        out.pop();
        out.extend_from_slice(b"]}\n");
    };
    Ok(Arc::new(write))
}
