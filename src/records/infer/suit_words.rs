//! Cards whose suit is written once for several ranks, or apart from its rank.

use itertools::Itertools;

use super::element::Element;
use crate::cards::{Card, Rank, Suit};
use crate::records::raw::{CardToken, words};

/// Words such as `CAT` look like a suit's ranks too, so without symbols a hand must show this many.
pub const FEWEST_SUITS: usize = 3;

/// Reads the cards of a hand such as `♠Q72 ♥AKQ` or `S: Q72 H: AKQ`.
pub fn read_holdings(elements: &mut Vec<Element>) {
    // Most lists have only whole cards or only numbers, and are passed over quickly.
    let is_word = |word: &str| !word.bytes().all(|byte| byte.is_ascii_digit());
    let may_name_suit = |element: &Element| {
        matches!(element, Element::Key(_)) || element.text().is_some_and(is_word)
    };
    if !elements.iter().any(may_name_suit) {
        return;
    }
    let mut read = Vec::new();
    let mut has_run_of_ranks = false;
    for element in elements.iter() {
        let Some(pieces) = element
            .text()
            .and_then(pieces)
            .filter(|pieces| pieces.len() > 1)
        else {
            read.push(element.clone());
            continue;
        };
        let own_suit = words::suit(pieces[0]);
        let suit_before = || suit_named(&read.pop_if(|last| suit_named(last).is_some())?);
        match own_suit.or_else(suit_before) {
            Some(suit) => {
                has_run_of_ranks = true;
                read.extend(cards_of(suit, &pieces));
            }
            None => read.push(element.clone()),
        }
    }
    let suits = read.iter().filter_map(suit_shown).unique().count();
    let has_symbols = elements
        .iter()
        .filter_map(Element::text)
        .any(starts_with_symbol);
    if !has_run_of_ranks || (suits < FEWEST_SUITS && !has_symbols) {
        return;
    }
    // A void may be a suit's symbol with nothing after it.
    elements.clear();
    let mut rest = read.into_iter().peekable();
    while let Some(element) = rest.next() {
        let is_symbol =
            element.text().is_some_and(starts_with_symbol) && suit_named(&element).is_some();
        if !is_symbol || rest.peek().is_some_and(is_rank_or_void) {
            elements.push(element);
        }
    }
}

/// The pieces are of this suit until one names another.
fn cards_of<'a>(mut suit: Suit, pieces: &[&'a str]) -> Vec<Element<'a>> {
    let mut cards = Vec::new();
    for &piece in pieces {
        suit = words::suit(piece).unwrap_or(suit);
        if let Some(rank) = words::rank(piece) {
            cards.push(Element::Token(
                CardToken::Card(Card::new(rank, suit)),
                piece,
            ));
        } else if words::is_small_card(piece) {
            cards.push(Element::Token(CardToken::HiddenCard, piece));
        }
    }
    cards
}

/// A word's suits, ranks and dashes, if it has nothing else.
fn pieces(word: &str) -> Option<Vec<&str>> {
    let mut pieces = Vec::new();
    let mut rest = word;
    while let Some(c) = rest.chars().next() {
        let length = if rest.starts_with("10") {
            "10".len()
        } else {
            c.len_utf8()
        };
        let (piece, after) = rest.split_at(length);
        match c {
            // Bridge Base Online writes a suit as `!S`.
            '\u{fe0e}' | '\u{fe0f}' | '!' => {}
            '-' | '–' | '—' | 'x' | 'X' => pieces.push(piece),
            _ if Suit::from_char(c).is_some() || Rank::from_text(piece).is_some() => {
                pieces.push(piece)
            }
            _ => return None,
        }
        rest = after;
    }
    Some(pieces).filter(|pieces| !pieces.is_empty())
}

fn suit_named(element: &Element) -> Option<Suit> {
    match element {
        Element::Text(word) | Element::Key(word) => words::suit(word),
        _ => None,
    }
}

pub fn starts_with_symbol(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_ascii() && Suit::from_char(c).is_some())
}

/// The suit that it names, or that of its card.
fn suit_shown(element: &Element) -> Option<Suit> {
    match element {
        Element::Token(CardToken::Card(card), _) => card.suit(),
        other => suit_named(other),
    }
}

fn rank_of(element: &Element) -> Option<Rank> {
    words::rank(element.text()?)
}

fn is_rank_or_void(element: &Element) -> bool {
    rank_of(element).is_some() || is_void(element)
}

fn is_void(element: &Element) -> bool {
    matches!(element.text(), Some("-" | "–" | "—"))
}

/// Joins a rank to its suit: the one after it, as in `A of spades`, or else the last one before
/// it, as in `♠ A K 3`.
pub fn join_suits_and_ranks(elements: &mut Vec<Element>) {
    // A lone S before a colon is likelier to be South.
    let is_seat = |element: &Element| matches!(element, Element::Key("N" | "E" | "W"));
    let has_seats = elements.iter().any(is_seat);
    let suit_of = |element: &Element| match element {
        Element::Key("S") if has_seats => None,
        other => suit_named(other),
    };
    elements.retain(|element| element.text() != Some("of"));
    let is_suit = |element: &Element| suit_of(element).is_some();
    let Some(last_suit) = elements.iter().rposition(is_suit) else {
        return;
    };
    let is_rank_first = !elements.get(last_suit + 1).is_some_and(is_rank_or_void);
    if is_rank_first {
        elements.reverse();
    }
    let mut joined = Vec::with_capacity(elements.len());
    let mut suit = None;
    let mut rest = std::mem::take(elements).into_iter().peekable();
    while let Some(element) = rest.next() {
        let is_followed = rest.peek().is_some_and(is_rank_or_void);
        let new_suit = suit_of(&element).filter(|_| is_followed);
        match (new_suit, rank_of(&element).zip(suit)) {
            (Some(named), _) => suit = Some(named),
            (None, Some((rank, own))) => {
                let card = Card::new(rank, own);
                joined.push(Element::Token(CardToken::Card(card), ""));
                suit = suit.filter(|_| !is_rank_first);
            }
            _ if suit.is_some() && is_void(&element) => {}
            _ => {
                suit = None;
                joined.push(element);
            }
        }
    }
    if is_rank_first {
        joined.reverse();
    }
    *elements = joined;
}
