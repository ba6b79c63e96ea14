//! A game file's `[deck]`, `[sort]` and `runs`.
#![expect(clippy::disallowed_methods, reason = "French cards only")]

use strum::{Display, VariantArray};

use super::toml_value::TomlValue;
use super::{GameError, MAX_CARDS};
use crate::cards::{Card, CardOrder, Rank, Suit};
use crate::text::message;

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum DeckOrder {
    BySuit,
    ByRank,
}

#[derive(Clone, Copy, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum SortBy {
    Suit,
    Rank,
    Dealt,
}

fn suit(word: &str) -> Option<Suit> {
    word.parse().ok().and_then(Suit::from_char)
}

fn joker(word: &str) -> Option<Card> {
    Card::from_text(word).filter(|card| card.suit().is_none())
}

/// The card that stands for a rank in a sort, where each joker is a rank of its own.
fn sort_rank(word: &str) -> Option<Card> {
    let spade = Rank::from_text(word).map(|rank| Card::new(rank, Suit::Spades));
    spade.or_else(|| joker(word))
}

/// The 52 cards, as an empty `[deck]` gives them.
pub(super) fn usual_deck() -> Vec<Card> {
    Card::all().filter(|card| card.suit().is_some()).collect()
}

pub(super) fn read_deck<'a>(field: TomlValue<'a>) -> Result<Vec<Card>, GameError> {
    let deck = field.table(&["suits", "ranks", "jokers", "copies", "order", "without"])?;
    let suits = deck.words("suits", &Suit::ALL, message!(KindSuit), suit)?;
    let ranks = deck.words("ranks", &Rank::ALL, message!(KindRank), Rank::from_text)?;
    let jokers = deck.words("jokers", &[], message!(KindJoker), joker)?;
    let copies = deck.or("copies", 1, |copies| copies.number(1..=MAX_CARDS))?;
    let order = deck.or("order", DeckOrder::BySuit, TomlValue::choice)?;

    let mut cards: Vec<Card> = (0..suits.len() * ranks.len())
        .map(|i| match order {
            DeckOrder::BySuit => Card::new(ranks[i % ranks.len()], suits[i / ranks.len()]),
            DeckOrder::ByRank => Card::new(ranks[i / suits.len()], suits[i % suits.len()]),
        })
        .collect();
    cards.extend(jokers);
    let mut cards = cards.repeat(copies);
    let listed = |field: TomlValue<'a>| field.listed(&message!(KindCard), Card::from_text);
    for (item, word, card) in deck.or("without", vec![], listed)? {
        let first_copy = cards.iter().position(|&other| other == card);
        cards.remove(first_copy.ok_or_else(|| item.error(message!(NoCardToLeaveOut, word)))?);
    }
    let size = cards.len();
    if !(1..=MAX_CARDS).contains(&size) {
        let cause = message!(DeckSizeOutOfRange, size, most = MAX_CARDS);
        return Err(deck.get("copies").unwrap_or(field).error(cause));
    }
    Ok(cards)
}

/// From the two to the ace. A rank that the deck lacks is in no run anyway.
pub(super) fn usual_runs() -> Vec<Rank> {
    let mut ranks = Rank::ALL.to_vec();
    ranks.rotate_left(1);
    ranks
}

pub(super) fn read_runs(field: TomlValue<'_>) -> Result<Vec<Rank>, GameError> {
    let listed = field.listed(&message!(KindRank), Rank::from_text)?;
    let mut ranks = Vec::new();
    for (place, &(item, word, rank)) in listed.iter().enumerate() {
        let is_first_again = place + 1 == listed.len() && place > 1 && ranks[0] == rank;
        if ranks.contains(&rank) && !is_first_again {
            return Err(item.error(message!(ListedTwice, key = "runs", word)));
        }
        ranks.push(rank);
    }
    Ok(ranks)
}

/// Whatever the sort leaves unsaid follows the deck's own order.
pub(super) fn read_sort(field: TomlValue, deck: &[Card]) -> Result<Option<CardOrder>, GameError> {
    let sort = field.table(&["by", "first", "suits", "ranks"])?;
    let by = sort.or("by", SortBy::Suit, TomlValue::choice)?;
    let first = sort.words("first", &[], message!(KindCard), Card::from_text)?;
    let mut suits = sort.words("suits", &[], message!(KindSuit), suit)?;
    let mut ranks = sort.words("ranks", &[], message!(KindRank), sort_rank)?;
    suits.extend(deck.iter().filter_map(|card| card.suit()));
    ranks.extend(deck.iter().map(|card| card.without_suit()));

    let key = |card: Card| {
        let suit = card.suit().map_or(usize::MAX, |suit| place(&suits, &suit));
        let rank = place(&ranks, &card.without_suit());
        match by {
            SortBy::Suit => (place(&first, &card), suit, rank),
            _ => (place(&first, &card), rank, suit),
        }
    };
    Ok((by != SortBy::Dealt).then(|| CardOrder::by_key(key)))
}

fn place<T: PartialEq>(list: &[T], item: &T) -> usize {
    let place = list.iter().position(|listed| listed == item);
    place.unwrap_or(usize::MAX)
}
