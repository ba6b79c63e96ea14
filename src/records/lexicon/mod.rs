//! Turns words into cards.
//!
//! A `Lexicon` reads one cell into `Pieces`: cards, and other words. `french` has the ways to spell
//! French cards, and `learned` finds the names of a deck that no game has. A `GroupFinder` then
//! gathers a record's cards into groups, each with the label that the other words give it.

mod french;
mod groups;
mod learned;
mod pieces;
mod probe;

use std::collections::HashMap;

pub use groups::GroupFinder;
pub use learned::{check_size, learned_lexicons};
use pieces::Pieces;
pub use probe::{CARDS_BY_CHANCE, holds_cards, holds_deal};

use crate::cards::{Card, Faces, NamedCards};
use crate::game::Game;
use crate::records::hints::ReadHints;
use crate::records::raw::by_suit::LONGEST_HAND_BYTES;
use crate::records::raw::{CardToken, Field, words};

const CARDS_IN_HALF_A_HAND: usize = 5;

/// One way to read words as cards.
#[derive(Debug, Clone)]
pub enum Lexicon {
    /// Cards with suits. The map has the user's own codes for them.
    French(HashMap<String, Card>),
    /// A number or a rank's letter for each card.
    Numbers,
    /// A word of ranks for each hand, such as `3345TJQKA2BR`.
    Ranks,
    /// The names of a game's cards.
    Named(Faces),
    /// The names that the records themselves show.
    Learned(Faces),
}

impl Default for Lexicon {
    fn default() -> Self {
        Self::French(HashMap::new())
    }
}

impl Lexicon {
    /// Those of the built-in games.
    pub fn all_known() -> Vec<Self> {
        let named = Game::all_built_in_of_named_cards().iter();
        let named = named.map(|game| Self::Named(game.faces().clone()));
        let french = [Self::default(), Self::Numbers, Self::Ranks];
        french.into_iter().chain(named).collect()
    }

    /// Those that the user's word leaves open, for records with these fields.
    pub fn all_for(hints: &ReadHints, records: &[Vec<Field>]) -> Vec<Self> {
        if let Some(numbering) = &hints.numbering {
            let words = records.iter().flatten().flat_map(Field::words);
            let codes = numbering.codes(words.filter_map(words::number));
            return codes.into_iter().map(Self::French).collect();
        }
        match hints.game.as_ref().map(Game::faces) {
            None => Self::all_known(),
            Some(Faces::French) => vec![Self::default(), Self::Numbers, Self::Ranks],
            Some(faces) => vec![Self::Named(faces.clone()), Self::Numbers],
        }
    }

    /// `None` where it may be any deck's.
    pub fn faces(&self) -> Option<&Faces> {
        match self {
            Self::French(_) | Self::Ranks => Some(&Faces::French),
            Self::Numbers => None,
            Self::Named(faces) | Self::Learned(faces) => Some(faces),
        }
    }

    /// If so, a row's number or a count beside the cards looks like one more.
    pub fn reads_numbers(&self) -> bool {
        let is_number = |word: &str| words::number(word).is_some();
        match (self, self.faces()) {
            (Self::French(own), _) => own.keys().any(|code| is_number(code)),
            (_, Some(faces)) => faces.all().any(|card| is_number(faces.name(card))),
            (_, None) => true,
        }
    }

    /// The cards of a text that holds nothing else.
    pub fn tokens_in(&self, text: &str) -> Option<Vec<CardToken>> {
        let field = Field::hand("", [text]);
        let pieces = self.pieces(&field).all.into_iter();
        pieces.map(|piece| piece.token).collect()
    }

    /// Whether a word starts or ends with many cards, as a hand with one slip does.
    pub fn is_damaged_hand(&self, word: &str) -> bool {
        let places = word.char_indices().skip(CARDS_IN_HALF_A_HAND);
        let parts = places.flat_map(|(place, _)| [&word[..place], &word[place..]]);
        let mut hands = parts.filter_map(|part| self.tokens_in(part));
        word.len() <= LONGEST_HAND_BYTES && hands.any(|cards| cards.len() >= CARDS_IN_HALF_A_HAND)
    }

    /// A token as the user would know it.
    pub fn word_for(&self, token: &CardToken) -> String {
        token.word(self.faces().unwrap_or(&Faces::French))
    }

    fn pieces<'a>(&self, field: &'a Field) -> Pieces<'a> {
        Pieces::of(field, |text, pieces| match self {
            Self::French(own) => french::read(text, own, pieces),
            Self::Numbers => {
                words_of(text).for_each(|word| pieces.add(word, french::number_or_rank(word)))
            }
            Self::Ranks => {
                words_of(text).for_each(|word| pieces.add_hand(word, french::run_of_ranks(word)))
            }
            Self::Named(faces) | Self::Learned(faces) => {
                if let Some(named) = faces.named() {
                    read_names(text, field.cells.len(), named, pieces);
                }
            }
        })
    }
}

/// A cell in quotes may have kept a comma.
fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',']).filter(|word| !word.is_empty())
}

/// A cell among others is one name if it can be. Otherwise, if each word is a card, those are the
/// cards, and else the longest name wins.
fn read_names<'a>(text: &'a str, cells: usize, named: &NamedCards, pieces: &mut Pieces<'a>) {
    let token = |name| named.card(name).map(CardToken::Card);
    if let Some(token) = Some(text).filter(|_| cells > 1).and_then(token) {
        return pieces.add(text, Some(token));
    }
    let words = text.split_ascii_whitespace();
    let by_word: Option<Vec<CardToken>> = words.map(token).collect();
    if by_word.is_some() {
        return pieces.add_several(text, by_word);
    }
    for (word, cards) in named.names_in(text) {
        let tokens = cards.map(|cards| cards.into_iter().map(CardToken::Card).collect());
        // Players may write a hand with a space after each suit, as `123m 55z`.
        if word.matches(|c: char| !c.is_ascii_digit()).count() > 1 {
            pieces.add_hand(word, tokens);
        } else {
            pieces.add_several(word, tokens);
        }
    }
}

/// Cards as a player types them on the command line, in any spelling that a file may have.
pub fn typed_cards(text: &str) -> Option<Vec<Card>> {
    let read = |text: &str| Lexicon::default().tokens_in(text);
    let tokens = read(text).or_else(|| read(&text.to_uppercase()))?;
    tokens.into_iter().map(CardToken::try_as_card).collect()
}
