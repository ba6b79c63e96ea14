//! Reads cards that are given before the deal, as `HAND=CARDS`.

use itertools::Itertools;

use crate::cards::Card;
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

    /// The hand or the part that has this name or number.
    pub fn hand_or_part(self, name: &str, game: &Game) -> Option<HandOrPart> {
        let is_meant = |&part: &HandOrPart| (self.is_translation)(name.trim(), game.name_of(part));
        let hands = (0..game.hands().len()).map(HandOrPart::whole);
        let translated = hands.chain(game.sections()).find(is_meant);
        game.hand_or_part_named(name.trim()).or(translated)
    }

    fn french_cards(self, list: &str) -> Result<Vec<Card>, Message> {
        let words = list
            .split(|c: char| c.is_whitespace() || ",，、".contains(c))
            .filter(|word| !word.is_empty());
        let cards_in = |word: &str| {
            let code = Card::from_text(word).map(|card| vec![card]);
            code.or_else(|| Card::from_dotted(word))
                .or_else(|| (self.cards)(word))
        };
        let by_word = words.map(|word| cards_in(word).ok_or(word));
        let cards: Result<_, _> = by_word.flatten_ok().collect();
        // A hand such as `♠ A K 3 ♥ Q J` cannot be read word by word.
        cards.or_else(|word| (self.cards)(list).ok_or_else(|| message!(GiveNotACard, word)))
    }
}

pub fn unknown_hand(name: &str, game: &Game) -> Message {
    let count = game.hands().len();
    let names = game.hands().iter().map(Hand::name).join(", ");
    message!(UnknownHandName, game = game.name(), name, count, names)
}

pub fn parse_given(
    arguments: &[String],
    game: &Game,
    others: OtherSpellings,
) -> Result<Vec<Gift>, Message> {
    let named = game.faces().named();
    let example = named.map_or("AS KS", |named| &named.faces()[0].code);
    let no_such_card = |word: String| SetupError::no_such_card(&word, game);
    let mut given = Vec::new();
    for argument in arguments {
        let no_cards = || message!(GiveNoCards, argument, example);
        let mut lists: Vec<(HandOrPart, String)> = Vec::new();
        for piece in argument.split(';') {
            let (name, cards) = piece.split_once(EQUALS).unwrap_or_default();
            match (others.hand_or_part(name, game), lists.last_mut()) {
                (Some(to), _) => lists.push((to, cards.to_owned())),
                // A card's name may hold `;` and `=` itself, so those count only round a hand's name.
                (None, Some((_, list))) if named.is_some() => *list += &format!(";{piece}"),
                (None, _) if cards.is_empty() => return Err(no_cards()),
                (None, _) => return Err(unknown_hand(name, game)),
            }
        }
        for (to, list) in lists {
            let cards = match named {
                Some(named) => named.cards_in(&list).map_err(no_such_card)?,
                None => others.french_cards(&list)?,
            };
            if cards.is_empty() {
                return Err(no_cards());
            }
            given.extend(cards.into_iter().map(|card| (to, card)));
        }
    }
    Ok(given)
}
