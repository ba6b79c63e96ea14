//! Cards as a player types them on the command line.

use super::find::Finder;
use super::tree;
use crate::cards::{Card, Suit};
use crate::records::raw::{CardToken, words};

/// The cards of a text that holds nothing else, in any spelling that a file may have.
pub fn typed_cards(text: &str) -> Option<Vec<Card>> {
    run_together(text)
        .or_else(|| of_one_suit(text))
        .or_else(|| as_in_a_file(text))
}

/// Such as `AsKs` or `黑桃A红桃10`.
fn run_together(word: &str) -> Option<Vec<Card>> {
    let mut cards = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        // The longest name wins, so that `Aspades` is not the ace and then "pades".
        let (card, after) = (1..=words::LONGEST_NAME_BYTES).rev().find_map(|length| {
            let (name, after) = rest.split_at_checked(length)?;
            Some((words::card(name)?, after))
        })?;
        cards.push(card);
        rest = after;
    }
    Some(cards)
}

/// Such as `♠AKQ`, `SAK10` or `黑桃AK`.
fn of_one_suit(word: &str) -> Option<Vec<Card>> {
    let mut splits = word
        .char_indices()
        .rev()
        .map(|(place, _)| word.split_at(place));
    let (suit, ranks): (Suit, _) =
        splits.find_map(|(name, ranks)| Some((words::suit(name)?, ranks)))?;
    let card = |letter: char| Some(Card::new(words::rank(&letter.to_string())?, suit));
    ranks.replace("10", "T").chars().map(card).collect()
}

fn as_in_a_file(text: &str) -> Option<Vec<Card>> {
    let found = Finder::find(&tree::parse(text)?, None);
    let [group] = &found.groups[..] else {
        return None;
    };
    let card = |token: &CardToken| match *token {
        CardToken::Card(card) if !found.has_text => Some(card),
        _ => None,
    };
    group.tokens.iter().map(card).collect()
}
