//! Tells the names of cards from the other words of a log, with no deck to go by.
//!
//! Cards come again, and they move. A time or a count does not come again, and a heading does not
//! move. What does not move beside the cards, and may be either, is kept as a name for now.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::Lexicon;
use crate::cards::{Art, Faces, MAX_NAMES, NamedFace};
use crate::game::{MAX_CARDS, MAX_HANDS, check_card_name};
use crate::records::raw::titles::{is_among, is_word_for_cards, without_digits};
use crate::records::raw::{Field, words};
use crate::text::{Message, is_unprintable, message};

/// Beside the words for cards, these may stand just before a deck.
const LOG_WORDS: &str = "info debug trace result";

/// Two words come the other way round by chance.
const FEWEST_NAMES: usize = 3;

/// One for names that are words, and one for names that are cells, as far as the records show any.
pub fn learned_lexicons(records: &[Vec<Field>]) -> Vec<Result<Lexicon, Message>> {
    let fields = || records.iter().flatten();
    let by_cell = fields().map(|field| field.cells.iter().map(|cell| &*cell.text).collect_vec());
    let by_word = fields().map(|field| field.words().collect_vec());
    // Where most cells are one word, a few words in the first are a heading and a card.
    let has_phrases = |field: &Field| 4 * field.words().count() > 5 * field.cells.len();
    let longest = fields().max_by_key(|field| field.words().count());
    let mut ways = vec![names_in(&by_cell.collect_vec())];
    if longest.is_some_and(has_phrases) {
        ways.push(names_in(&by_word.collect_vec()));
    }
    ways.retain(|names| names.len() > 1 && names.iter().any(|name| words::number(name).is_none()));
    ways.into_iter().dedup().map(lexicon_of).collect()
}

/// In how many different places of these lists each word stands.
fn count_places<'a>(lists: &[Vec<&'a str>]) -> HashMap<&'a str, usize> {
    let places = lists.iter().flat_map(|list| list.iter().enumerate());
    places.unique().counts_by(|(_, &word)| word)
}

fn names_in<'a>(lists: &[Vec<&'a str>]) -> Vec<&'a str> {
    let once_a_list = lists.iter().flat_map(|list| list.iter().unique());
    let lists_with = once_a_list.copied().counts();
    let reversed = |list: &Vec<&'a str>| list.iter().rev().copied().collect();
    let from_start = count_places(lists);
    let from_end = count_places(&lists.iter().map(reversed).collect_vec());
    let recurs = |word: &&str| lists_with[*word] > 1;
    let moves = |word: &&str| recurs(word) && from_start[*word] > 1 && from_end[*word] > 1;
    let moving_in = |list: &Vec<&str>| list.iter().filter(|word| moves(word)).count();
    // A log's other lines and lists are shorter than its deals.
    let most = lists.iter().map(moving_in).max().unwrap_or(0);
    let is_long = |list: &&Vec<&str>| 2 * moving_in(list) >= most.max(FEWEST_NAMES);
    let long = lists.iter().filter(is_long).collect_vec();
    let all_moving = long.iter().copied().flatten().filter(|word| moves(word));
    let kinds: HashSet<String> = all_moving.map(|word| without_digits(word)).collect();
    // A deal's lists have all the names between them, as the lines of prose do not.
    if kinds.len() > MAX_HANDS * most {
        return Vec::new();
    }
    let may_be_card = |word: &&&str| {
        let is_usual = 2 * lists_with[**word] > long.len() && !word.contains(char::is_numeric);
        let is_heading = is_word_for_cards(word) || is_among(word, LOG_WORDS);
        let is_of_their_kind = recurs(word) && kinds.contains(&without_digits(word));
        word.contains(char::is_alphabetic) && (is_of_their_kind || (is_usual && !is_heading))
    };
    let mut names = Vec::new();
    for list in &long {
        let first = list.iter().position(moves).unwrap_or(0);
        let end = list.iter().rposition(moves).map_or(first, |last| last + 1);
        names.extend(list[..first].iter().rev().take_while(may_be_card));
        names.extend(list[first..end].iter().copied().filter(recurs));
        names.extend(list[end..].iter().take_while(may_be_card));
    }
    names.retain(|name| *name != "-" && !name.is_empty() && !name.contains(is_unprintable));
    // `c2` before `c10`: the likeliest order of the fresh deck, which some tests look for.
    names.sort_by_cached_key(|name| (without_digits(name), name.len(), *name));
    names.dedup();

    names
}

fn lexicon_of(names: Vec<&str>) -> Result<Lexicon, Message> {
    check_size(names.len(), names.len())?;
    let face = |name| check_card_name(name).map(|()| NamedFace::new(name, Art::Plain));
    let faces = names.into_iter().map(face).try_collect()?;
    Ok(Lexicon::Learned(Faces::of_named(faces)))
}

/// Refuses a deck of more cards, or of more different ones, than can be learned.
pub fn check_size(cards: usize, names: usize) -> Result<(), Message> {
    match (cards > MAX_CARDS, names > MAX_NAMES) {
        (true, _) => Err(message!(ReadDeckSize, cards, most = MAX_CARDS)),
        (_, true) => Err(message!(ReadTooManyNames, count = names, most = MAX_NAMES)),
        _ => Ok(()),
    }
}
