//! Reads cards that are given before the deal, as `HAND=CARDS`.

use itertools::Itertools;

use crate::cards::{Card, NamedCards};
use crate::dealing::{Gift, SetupError};
use crate::game::{Game, Hand, HandOrPart};
use crate::text::{Message, message};

const EQUALS: [char; 2] = ['=', '＝'];

/// Spellings beyond a hand's own name and the cards' codes.
#[derive(Clone, Copy)]
pub struct OtherSpellings {
    /// Whether a word is a hand's name in another language.
    pub is_translation: fn(&str, &str) -> bool,
    pub cards: fn(&str) -> Option<Vec<Card>>,
}

impl OtherSpellings {
    pub const NONE: Self = Self {
        is_translation: |_, _| false,
        cards: |_| None,
    };

    /// The place of the hand that has this name or number.
    pub fn hand(self, name: &str, game: &Game) -> Result<usize, Message> {
        let is_meant = |hand: &Hand| (self.is_translation)(name.trim(), hand.name());
        let translated = || game.hands().iter().position(is_meant);
        game.hand_named(name.trim())
            .or_else(translated)
            .ok_or_else(|| {
                let count = game.hands().len();
                let names = game.hands().iter().map(Hand::name).join(", ");
                message!(UnknownHandName, game = game.name(), name, count, names)
            })
    }

    fn hand_or_part(self, name: &str, game: &Game) -> Result<HandOrPart, Message> {
        let is_meant = |&part: &HandOrPart| (self.is_translation)(name.trim(), game.name_of(part));
        let hand = self.hand(name, game).map(HandOrPart::whole);
        hand.or_else(|unknown| {
            game.hand_or_part_named(name.trim())
                .or_else(|| game.sections().into_iter().find(is_meant))
                .ok_or(unknown)
        })
    }
}

pub fn parse_given(
    arguments: &[String],
    game: &Game,
    others: OtherSpellings,
) -> Result<Vec<Gift>, Message> {
    if let Some(named) = game.faces().named() {
        return parse_named(arguments, game, named, others);
    }
    let mut given = Vec::new();
    for argument in arguments.iter().flat_map(|argument| argument.split(';')) {
        let (name, cards) = argument.rsplit_once(EQUALS).unwrap_or_default();
        let words: Vec<&str> = cards
            .split(|c: char| c.is_whitespace() || ",，、".contains(c))
            .filter(|word| !word.is_empty())
            .collect();
        if words.is_empty() {
            return Err(message!(GiveNoCards, argument, example = "AS KS"));
        }
        let to = others.hand_or_part(name, game)?;
        let cards_in = |word: &str| {
            let code = Card::from_text(word).map(|card| vec![card]);
            code.or_else(|| Card::from_dotted(word))
                .or_else(|| (others.cards)(word))
        };
        let by_word = words.iter().map(|word| cards_in(word).ok_or(word));
        let cards: Vec<Card> = match by_word.flatten_ok().collect() {
            Ok(cards) => cards,
            // A hand such as `♠ A K 3 ♥ Q J` cannot be read word by word.
            Err(word) => (others.cards)(cards).ok_or_else(|| message!(GiveNotACard, word))?,
        };
        given.extend(cards.into_iter().map(|card| (to, card)));
    }
    Ok(given)
}

/// A name may hold `;` and `=` itself, so those count only round a hand's name.
fn parse_named(
    arguments: &[String],
    game: &Game,
    named: &NamedCards,
    others: OtherSpellings,
) -> Result<Vec<Gift>, Message> {
    let mut given = Vec::new();
    for argument in arguments {
        let no_cards = || message!(GiveNoCards, argument, example = named.faces()[0].code);
        let mut lists: Vec<(HandOrPart, String)> = Vec::new();
        for piece in argument.split(';') {
            let (name, cards) = piece.split_once(EQUALS).unwrap_or_default();
            match (others.hand_or_part(name, game), lists.last_mut()) {
                (Ok(to), _) => lists.push((to, cards.to_owned())),
                (Err(_), Some((_, list))) => *list += &format!(";{piece}"),
                (Err(_), None) if cards.is_empty() => return Err(no_cards()),
                (Err(unknown), None) => return Err(unknown),
            }
        }
        for (to, list) in lists {
            let cards = named.cards_in(&list);
            let cards = cards.map_err(|word| SetupError::no_such_card(&word, game))?;
            if cards.is_empty() {
                return Err(no_cards());
            }
            given.extend(cards.into_iter().map(|card| (to, card)));
        }
    }
    Ok(given)
}
