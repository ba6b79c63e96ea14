//! Reading our `json`: an object a line, or the same laid out over many lines or in an array.

use serde_json::Value;

use super::lines::{Lines, MAX_LINE_BYTES};
use super::record::{Record, Skipped};
use super::{BoardName, Origin, ReadError, Seat, Vulnerability, line};
use crate::dealing::{Generator, Method, Pattern, Seed};

#[derive(Default)]
pub struct JsonReader {
    /// How much of the present line is used up. `None` between lines.
    at: Option<usize>,
    /// The game's name and its hands' names, as the first deal gives them.
    pub names: Vec<String>,
}

impl JsonReader {
    pub fn read(
        &mut self,
        lines: &mut Lines,
        record: &mut Record,
        skipped: &mut Skipped,
    ) -> Result<bool, ReadError> {
        let Some((line, text)) = self.next_object(lines)? else {
            return Ok(false);
        };
        record.reset(line);
        let object = serde_json::from_str(&text).unwrap_or(Value::Null);
        if self.fill(&object, record, skipped).is_none() {
            record.give_up_on(&text);
        }
        Ok(true)
    }

    /// The text up to where its braces close, or its line if it is no object, and where it starts.
    fn next_object(&mut self, lines: &mut Lines) -> Result<Option<(u64, String)>, ReadError> {
        let mut text = String::new();
        let mut start = 0;
        let mut depth = 0;
        loop {
            if self.at.is_none() && !lines.advance()? {
                return Ok((!text.is_empty()).then_some((start, text)));
            }
            let mut rest = &lines.line()[self.at.take().unwrap_or(0)..];
            if text.is_empty() {
                rest = rest.trim_start_matches([' ', '\t', '[', ']', ',']);
                start = lines.number();
                if rest.is_empty() {
                    continue;
                }
                if !rest.starts_with('{') {
                    return Ok(Some((start, rest.to_owned())));
                }
            } else if rest.starts_with("{\"") {
                // The object before was cut short, and must not take this one with it.
                lines.hold();
                return Ok(Some((start, text)));
            }
            let end = object_end(rest, &mut depth);
            text.push_str(&rest[..end.unwrap_or(rest.len())]);
            if let Some(end) = end {
                self.at = Some(lines.line().len() - rest.len() + end);
                return Ok(Some((start, text)));
            }
            if text.len() > MAX_LINE_BYTES {
                return Err(ReadError::TooLong { line: start });
            }
        }
    }

    fn fill(&mut self, object: &Value, record: &mut Record, skipped: &mut Skipped) -> Option<()> {
        let text = |key| field(object, key).and_then(Value::as_str);
        let name = ["board", "number"]
            .iter()
            .find_map(|key| field(object, key).filter(|value| !value.is_null()));
        record.name = name.map(|name| {
            BoardName::from_text(&name.as_str().map_or_else(|| name.to_string(), String::from))
        });
        record.dealer = skipped.value(
            text("dealer").unwrap_or_default(),
            record.line,
            Seat::from_text,
        );
        record.vulnerable = skipped.value(
            text("vulnerable").unwrap_or_default(),
            record.line,
            Vulnerability::from_text,
        );
        record.source.origin = origin(object);

        let hands = field(object, "hands")?.as_array()?;
        for hand in hands {
            let cards = field(hand, "cards").unwrap_or(hand);
            match cards.as_str() {
                _ if record.is_overfull() => break,
                Some(cards) => line::read_hand(line::words(cards), record),
                None => {
                    let codes: Option<Vec<&str>> = cards
                        .as_array()?
                        .iter()
                        .map(|card| card.as_str().map(str::trim))
                        .collect();
                    line::read_hand(codes?.into_iter(), record);
                }
            }
        }
        if self.names.is_empty() {
            let hand_names = hands
                .iter()
                .filter_map(|hand| field(hand, "name")?.as_str());
            self.names = text("game")
                .into_iter()
                .chain(hand_names)
                .map(String::from)
                .collect();
        }
        Some(()).filter(|()| !hands.is_empty())
    }
}

fn origin(object: &Value) -> Option<Origin> {
    let text = |key| field(object, key).and_then(Value::as_str);
    Some(Origin {
        seed: Seed::new(text("seed")?).ok()?,
        generator: named(Generator::ALL, Generator::name, text("rng")?)?,
        method: named(Method::ALL, Method::name, text("method")?)?,
        pattern: named(Pattern::ALL, Pattern::name, text("pattern")?)?,
    })
}

fn field<'a>(object: &'a Value, key: &str) -> Option<&'a Value> {
    object
        .as_object()?
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(key))
        .map(|(_, value)| value)
}

fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str, text: &str) -> Option<T> {
    all.iter()
        .copied()
        .find(|&item| name(item).eq_ignore_ascii_case(text))
}

/// Just past the brace that brings `depth` back to 0, if this line has it.
fn object_end(text: &str, depth: &mut usize) -> Option<usize> {
    let mut is_in_string = false;
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => _ = bytes.next(),
            b'{' if !is_in_string => *depth += 1,
            b'}' if !is_in_string && *depth <= 1 => return Some(at + 1),
            b'}' if !is_in_string => *depth -= 1,
            _ => {}
        }
    }
    None
}
