//! Reading card codes: the `line` format, and a whole deck a line.

use super::record::{Blank, Notation, Record};
use crate::cards::Card;

const WRAPPING: [char; 8] = ['[', ']', '(', ')', '{', '}', '"', '\''];

/// A line's words, without the brackets and quotes that programs print round a list.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_gap =
        |c: char| matches!(c, ' ' | '\t' | ',' | ';' | '，' | '、') || WRAPPING.contains(&c);
    text.split(is_gap).filter(|word| !word.is_empty())
}

pub fn is_card(word: &str) -> bool {
    Card::from_text(word).is_some()
}

/// Spreadsheets and numeric libraries may write a whole number as `7.0` or `7.`.
pub fn number(word: &str) -> Option<usize> {
    let whole = word
        .split_once('.')
        .filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
    whole.map_or(word, |(whole, _)| whole).parse().ok()
}

/// Adds one hand, given as its words.
pub fn read_hand<'a>(words: impl Iterator<Item = &'a str>, record: &mut Record) {
    for word in words {
        match (Card::from_text(word), word) {
            _ if record.is_overfull() => break,
            (Some(card), _) => record.deal.push(card),
            (None, "-" | "–" | "—") => {}
            (None, "?") => record.blanks.push(Blank::Hand(record.open_hand())),
            (None, _) => record.add_non_card(word),
        }
    }
    record.deal.end_hand();
    record.notation = Notation::Hands;
}

pub fn read_hands(text: &str, record: &mut Record) {
    // An empty hand is a dash, so a bar at either end is only a table's border.
    for hand in text.trim().trim_matches('|').split(['|', '｜']) {
        if !record.is_overfull() {
            read_hand(words(hand), record);
        }
    }
    if record.deal.cards().is_empty() && !record.problems.is_empty() {
        record.give_up_on(text);
    }
}

pub fn read_deck(text: &str, notation: Notation, record: &mut Record) {
    record.notation = notation;
    for word in words(text) {
        let is_read = match notation {
            _ if record.is_overfull() => break,
            Notation::Numbers => number(word).map(|number| record.numbers.push(number)),
            _ => Card::from_text(word).map(|card| record.deck.push(card)),
        };
        if is_read.is_none() {
            record.add_non_card(word);
        }
    }
    if record.problems.len() > record.deck.len() + record.numbers.len() {
        record.give_up_on(text);
    }
}

/// Whether a bracket opens and does not close, as when numpy wraps a long array.
pub fn is_unclosed(text: &str) -> bool {
    text.trim_start().starts_with('[') && !text.contains(']')
}
