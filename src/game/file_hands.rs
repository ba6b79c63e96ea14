//! A game file's `hands` and `deal`.

use itertools::Itertools;

use super::hand::MAX_HANDS;
use super::toml_value::TomlValue;
use super::{FaceUp, GameError, Hand, MAX_CARDS, Part, Role};
use crate::text::{Message, message};

pub(super) const MAX_NAME_CHARS: usize = 64;
/// In `deal`, this stands for every player in turn.
const ALL_PLAYERS: &str = "players";

pub(super) fn read_name(field: TomlValue<'_>) -> Result<String, GameError> {
    let name = field.text()?;
    match name.chars().count() {
        1..=MAX_NAME_CHARS => Ok(name.to_owned()),
        length => Err(field.error(message!(NameLength, most = MAX_NAME_CHARS, length))),
    }
}

pub(super) fn read_hands(field: TomlValue<'_>, deck_size: usize) -> Result<Vec<Hand>, GameError> {
    let items = field.items();
    let mut hands: Vec<Hand> = Vec::new();
    for item in &items {
        let entry = item.table(&["name", "cards", "role", "face-up", "parts"])?;
        let name = read_name(entry.require("name")?)?;
        let size = entry.require("cards")?.number(1..=MAX_CARDS)?;
        let hand = Hand {
            name,
            size,
            role: entry.or("role", Role::Player, TomlValue::choice)?,
            face_up: entry.or("face-up", FaceUp::All, TomlValue::choice)?,
            parts: entry.or("parts", Vec::new(), |parts| read_parts(parts, size))?,
        };
        let dealt = hand.size + hands.iter().map(Hand::size).sum::<usize>();
        let cause = if hands.len() == MAX_HANDS {
            message!(TooManyHands, items = items.len(), most = MAX_HANDS)
        } else if find(&hands, &hand.name).is_some() {
            message!(HandNamedTwice, hand = hand.name)
        } else if hand.role == Role::Bottom && hands.iter().any(|other| other.role == hand.role) {
            message!(SecondBottom, hand = hand.name)
        } else if dealt > deck_size {
            message!(TooManyDealt, hand = hand.name, dealt, deck_size)
        } else {
            hands.push(hand);
            continue;
        };
        return Err(item.error(cause));
    }
    if !hands.iter().any(Hand::is_player) {
        return Err(field.error(message!(NoPlayers)));
    }
    Ok(hands)
}

fn read_parts(field: TomlValue<'_>, hand_size: usize) -> Result<Vec<Part>, GameError> {
    let mut parts = Vec::new();
    for item in field.items() {
        let entry = item.table(&["name", "cards"])?;
        parts.push(Part {
            name: read_name(entry.require("name")?)?,
            size: entry.require("cards")?.number(1..=MAX_CARDS)?,
        });
    }
    let total: usize = parts.iter().map(|part| part.size).sum();
    if total != hand_size {
        return Err(field.error(message!(PartsMiscounted, total, hand_size)));
    }
    Ok(parts)
}

fn find(hands: &[Hand], name: &str) -> Option<usize> {
    let name = name.to_lowercase();
    hands
        .iter()
        .position(|hand| hand.name.to_lowercase() == name)
}

pub(super) fn read_route(field: TomlValue<'_>, hands: &[Hand]) -> Result<Vec<u8>, GameError> {
    let mut route = Vec::new();
    let mut given = vec![0; hands.len()];
    for item in field.items() {
        let round = item.table(&["to", "cards", "times"])?;
        let receivers = read_receivers(round.require("to")?, hands)?;
        let packet = round.require("cards")?.number(1..=MAX_CARDS)?;
        let times = round.or("times", 1, |times| times.number(1..=MAX_CARDS))?;
        for &index in receivers.iter().cycle().take(receivers.len() * times) {
            given[index] += packet;
            if given[index] > hands[index].size {
                return Err(item.error(miscount(&hands[index], given[index])));
            }
            route.extend(std::iter::repeat_n(index as u8, packet));
        }
    }
    for (hand, given) in hands.iter().zip(given) {
        if given < hand.size {
            return Err(field.error(miscount(hand, given)));
        }
    }
    Ok(route)
}

fn miscount(hand: &Hand, given: usize) -> Message {
    message!(HandMiscounted, hand = hand.name, given, size = hand.size)
}

fn read_receivers(field: TomlValue<'_>, hands: &[Hand]) -> Result<Vec<usize>, GameError> {
    let mut receivers = Vec::new();
    for item in field.items() {
        let name = item.text()?;
        if let Some(hand) = find(hands, name) {
            receivers.push(hand);
        } else if name.eq_ignore_ascii_case(ALL_PLAYERS) {
            receivers.extend(hands.iter().positions(Hand::is_player));
        } else {
            let choices = hands.iter().map(Hand::name).join(", ");
            let cause = message!(UnknownReceiver, name, all_players = ALL_PLAYERS, choices);
            return Err(item.error(cause));
        }
    }
    Ok(receivers)
}
