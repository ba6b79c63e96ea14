//! French cards, also where a card takes several words or a word holds several cards.
#![expect(clippy::disallowed_methods, reason = "French cards only")]

use std::collections::HashMap;

use itertools::Itertools;

use super::pieces::Pieces;
use super::words_of;
use crate::cards::{Card, Suit};
use crate::records::raw::{CardToken, Field, Gap, words};

/// Words such as `CAT` look like a suit's letter and its ranks, so it takes this many, or capitals
/// and nothing else. A word that shows this many suits is a whole hand.
const FEWEST_SUITS: usize = 3;

/// Dashes for a void, and what phones add to a pip.
const NO_RANKS: [char; 5] = ['-', '–', '—', '\u{fe0e}', '\u{fe0f}'];

/// The longest card that may be joined to the next one.
const LONGEST_JOINED_BYTES: usize = "黑桃10".len();

/// Adds the pieces of one cell. `own` has the user's codes.
pub fn read<'a>(text: &'a str, own: &HashMap<String, Card>, pieces: &mut Pieces<'a>) {
    let mut rest = text;
    // Most cells are whole cards from end to end, and need nothing more.
    while !rest.is_empty() {
        let end = rest.bytes().position(|byte| byte == b' ');
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        let Some(card) = card_of(word, own) else {
            return read_spelled_out(rest, own, pieces);
        };
        pieces.add(word, Some(card));
        rest = after.trim_ascii_start();
    }
}

fn card_of(word: &str, own: &HashMap<String, Card>) -> Option<CardToken> {
    let own_card = (!own.is_empty()).then(|| own.get(&words::plain_code(word)).copied());
    let card = own_card.flatten().or_else(|| words::card(word));
    card.map(CardToken::Card)
}

fn read_spelled_out<'a>(text: &'a str, own: &HashMap<String, Card>, pieces: &mut Pieces<'a>) {
    let mut all = words_of(text).collect_vec();
    all.retain(|word| !word.eq_ignore_ascii_case("of"));
    let is_ranks = |word: &&str| ranks(word, Suit::Spades).is_some();
    let has_ranks_after = |place: usize| all.get(place + 1).is_some_and(is_ranks);
    let last_suit = all.iter().rposition(|word| words::suit(word).is_some());
    // A cell of two words is one card in either order, and its rank may be a number.
    let may_pair = all.len() == 2 || last_suit.is_some_and(|place| !has_ranks_after(place));
    let all_holdings = all.iter().map(|word| holdings(word)).collect_vec();
    let by_suit = all_holdings.iter().flatten().count();
    let may_have_letters =
        by_suit >= FEWEST_SUITS || (by_suit == all.len() && !text.contains(char::is_lowercase));
    // In `♠ A K 3`, a suit holds until a word that is no ranks.
    let mut open_suit = None;
    let mut words = all.iter().copied().enumerate();
    while let Some((place, word)) = words.next() {
        let suit = open_suit.take();
        let next = all.get(place + 1);
        let pair = next.and_then(|next| in_two_parts(word, next, all.len()));
        if let Some(token) = card_of(word, own) {
            pieces.add(word, Some(token));
        } else if let Some(card) = pair.filter(|card| may_pair || card.suit().is_none()) {
            pieces.take_in(words.next().map_or("", |(_, second)| second));
            pieces.add(word, Some(CardToken::Card(card)));
        } else if words::suit(word).is_some() && (!word.is_ascii() || has_ranks_after(place)) {
            pieces.take_in(word);
            open_suit = words::suit(word);
        } else if let Some(tokens) = suit.and_then(|suit| ranks(word, suit)) {
            pieces.add_several(word, Some(tokens));
            open_suit = suit;
        } else if let Some(cards) = Card::from_dotted(word).or_else(|| run_together(word)) {
            pieces.add_hand(word, Some(cards.into_iter().map(CardToken::Card).collect()));
        } else if words::is_small_card(word) {
            pieces.add(word, Some(CardToken::HiddenCard));
        } else {
            let suits = all_holdings[place].clone();
            match suits.filter(|_| may_have_letters || !word.is_ascii()) {
                Some(all) if all.len() >= FEWEST_SUITS => pieces.add_hand(word, Some(all.concat())),
                suits => pieces.add_several(word, suits.map(|suits| suits.concat())),
            }
        }
    }
}

/// A rank and its suit, or a joker and its colour. `words` is how many their cell has.
fn in_two_parts(one: &str, other: &str, words: usize) -> Option<Card> {
    let is_joker = |word: &str| word.eq_ignore_ascii_case("joker");
    if is_joker(one) || is_joker(other) {
        return words::card(&[one, other].concat()).or(words::card(&[other, one].concat()));
    }
    // Beside a suit, a rank may also be a number.
    let rank_of = |word| words::rank(word).or_else(|| words::rank_of_number(words::number(word)?));
    let card = |rank, suit| Some(Card::new(rank_of(rank)?, words::suit(suit)?));
    card(one, other).or_else(|| card(other, one).filter(|_| words == 2))
}

/// The cards of a word such as `AK10x` or `Queen`. A dash is a void.
fn ranks(word: &str, suit: Suit) -> Option<Vec<CardToken>> {
    let card = |rank: &str| Some(CardToken::Card(Card::new(words::rank(rank)?, suit)));
    let token = |letter: char| match letter {
        'x' | 'X' => Some(CardToken::HiddenCard),
        _ => card(letter.encode_utf8(&mut [0; 4])),
    };
    let letters = word.replace("10", "T").replace(NO_RANKS, "");
    let one_card = card(word).map(|card| vec![card]);
    one_card.or_else(|| letters.chars().map(token).collect())
}

/// Each suit's cards in a word such as `♠Q72♥AKQ`, `SAK10` or `黑桃AK`.
fn holdings(word: &str) -> Option<Vec<Vec<CardToken>>> {
    let mut suits = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let (suit, after) = words::suit_at_start(rest)?;
        let mut starts = after.char_indices().map(|(start, _)| start);
        let end = starts.find(|&start| words::suit_at_start(&after[start..]).is_some());
        let (own, others) = after.split_at(end.unwrap_or(after.len()));
        suits.push(ranks(own, suit)?);
        rest = others;
    }
    Some(suits).filter(|_| words::suit(word).is_none())
}

/// Such as `AsKs` or `黑桃A红桃10`.
fn run_together(word: &str) -> Option<Vec<Card>> {
    let mut cards = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let (card, after) = (1..=LONGEST_JOINED_BYTES).find_map(|length| {
            let (name, after) = rest.split_at_checked(length)?;
            let in_chinese = || (!name.is_ascii()).then(|| words::card(name))?;
            Some((Card::from_text(name).or_else(in_chinese)?, after))
        })?;
        cards.push(card);
        rest = after;
    }
    Some(cards)
}

/// Makes one field of a hand's suits, where each has its own, as in `North Spades: AK3`.
/// `None` if none has.
pub fn with_suits_joined(fields: &[Field]) -> Option<Vec<Field>> {
    fields.iter().find_map(suit_of)?;
    let mut joined: Vec<Field> = Vec::new();
    // How many suits the last field has been given.
    let mut suits = 0;
    for field in fields {
        let Some((owner, suit)) = suit_of(field) else {
            joined.push(field.clone());
            suits = 0;
            continue;
        };
        if suits % Suit::ALL.len() == 0 {
            let mut hand = Field::empty_hand(owner);
            hand.kind = field.kind;
            joined.push(hand);
        }
        let holding = format!("{} {}", suit.symbol(), field.words().join(" "));
        joined.last_mut()?.add(Gap::Space, &holding);
        suits += 1;
    }
    Some(joined)
}

/// The rest of the label and the suit that it ends in, if ranks follow. After `S:`, South's cards
/// may.
fn suit_of(field: &Field) -> Option<(&str, Suit)> {
    let (owner, suit) = words::owner_and_suit(&field.label)?;
    ranks(field.words().next().unwrap_or_default(), suit)?;
    Some((owner, suit))
}

/// A hand written as one word of ranks, such as `3345TJQKA2BR`. `AD` is no ace with DouZero's big
/// joker.
pub fn run_of_ranks(word: &str) -> Option<Vec<CardToken>> {
    let token = |letter| words::bare_rank(letter).map(CardToken::Rank);
    // Poker's players mark two cards as suited or offsuit, which says nothing of their ranks.
    let are_two = |ranks: &&str| ranks.len() == 2 && *ranks != "10";
    let unmarked = word.strip_suffix(['s', 'o']).filter(are_two);
    let letters = unmarked.unwrap_or(word).replace("10", "T");
    let letters = letters.replace("小王", "B").replace("大王", "R");
    let tokens: Option<_> = letters.chars().map(token).collect();
    tokens.filter(|_| Card::from_text(word).is_none_or(|card| card.suit().is_none()))
}

pub fn number_or_rank(word: &str) -> Option<CardToken> {
    let rank = || words::bare_rank(word.parse::<char>().ok()?.to_ascii_uppercase());
    let joker = || words::card(word).filter(|card| card.suit().is_none());
    let number = words::number(word).map(CardToken::Number);
    number.or_else(|| rank().or_else(joker).map(CardToken::Rank))
}
