//! Brackets that are small enough to be one card: `('S', 'A')`, or `{"colour": "red", "value": 5}`.
//!
//! Their words become one cell. If that is a short hand instead, a lexicon will find it out.

use itertools::Itertools;

use super::tree::{Element, ElementKind, value_of};
use crate::records::raw::titles::{is_among, is_word_for_cards};

/// In an object that is one card, each of these names all of it.
const CARD_KEYS: &str = "code card name";

/// What a program prints before a card's parts, as in `Card(A, S)`.
const CLASS_NAMES: &str = "card playingcard tile";

/// A bracket with more words is a list.
const MOST_PARTS: usize = 4;

/// The words of such a bracket at the start of the elements, and how many elements it takes.
/// An object that is not inside another bracket is the record itself.
pub fn small_bracket(elements: &[Element], is_inside: bool) -> Option<(String, usize)> {
    match (&elements[0].kind, elements.get(1).map(|next| &next.kind)) {
        (ElementKind::List(parts), _) if is_inside || !is_object(parts) => {
            Some((joined(parts)?, 1))
        }
        (ElementKind::Word(class), Some(ElementKind::List(parts)))
            if is_among(class, CLASS_NAMES) =>
        {
            Some((joined(parts)?, 2))
        }
        _ => None,
    }
}

/// Whether it has keys. A suit before its rank, as in `【黑:Q】`, is none.
fn is_object(elements: &[Element]) -> bool {
    let is_sign = |key: &str| key.len() == 1 || !key.is_ascii();
    let is_card = matches!(elements, [key, _] if key.text().is_some_and(is_sign));
    elements.iter().any(|element| element.is_key) && !is_card
}

fn joined(elements: &[Element]) -> Option<String> {
    let texts: Vec<&str> = elements.iter().map(Element::text).collect::<Option<_>>()?;
    if !is_object(elements) {
        let are_words = texts.iter().all(|part| !part.contains(' '));
        return (are_words && (1..=MOST_PARTS).contains(&texts.len())).then(|| texts.join(" "));
    }
    // JSON's keys may come in any order.
    let mut pairs: Vec<(&str, &str)> = texts.into_iter().tuples().sorted().collect();
    let is_list = |key| is_word_for_cards(key) && !is_among(key, CARD_KEYS);
    let is_hand = |&(key, value)| is_list(key) || str::split(value, ' ').count() > MOST_PARTS;
    if pairs.iter().any(is_hand) {
        return None;
    }
    pairs.retain(|&(key, _)| key != "id" || elements.len() == 2);
    let are_numbers = pairs.iter().all(|pair| pair.1.parse::<u64>().is_ok());
    match (value_of(elements, CARD_KEYS), &pairs[..]) {
        (Some(name), _) => Some(name.to_owned()),
        // One number, which sorts as the cards of a fresh deck do.
        (_, [(_, rank), ("suit", suit)] | [("suit" | "color", suit), (_, rank)]) if are_numbers => {
            Some(format!("{suit}{rank:0>2}"))
        }
        _ => (pairs.len() <= MOST_PARTS).then(|| pairs.iter().map(|pair| pair.1).join(" ")),
    }
}
