//! Reads cards that are given before the deal, as `HAND=CARDS`.

use itertools::Itertools;

use crate::cards::Card;
use crate::game::{Game, Hand};
use crate::text::{Message, message};

/// Each card with the hand that it is given to. `is_translation` says whether a word is a hand's
/// name in another language.
pub fn parse_given(
    arguments: &[String],
    game: &Game,
    is_translation: fn(&str, &str) -> bool,
) -> Result<Vec<(usize, Card)>, Message> {
    let mut given = Vec::new();
    for argument in arguments.iter().flat_map(|argument| argument.split(';')) {
        let (name, cards) = argument.rsplit_once(['=', '＝']).unwrap_or_default();
        let is_meant = |hand: &Hand| is_translation(name.trim(), hand.name());
        let hand = game
            .hand_named(name.trim())
            .or_else(|| game.hands().iter().position(is_meant));
        let words: Vec<&str> = cards
            .split([' ', ',', '，', '\t', '\u{3000}'])
            .filter(|word| !word.is_empty())
            .collect();
        if words.is_empty() {
            return Err(message!(GiveNoCards, argument));
        }
        let hand = hand.ok_or_else(|| {
            let count = game.hands().len();
            let names = game.hands().iter().map(Hand::name).join(", ");
            message!(GiveUnknownHand, game = game.name(), name, count, names)
        })?;
        for word in words {
            let cards = Card::from_text(word)
                .map(|card| vec![card])
                .or_else(|| Card::from_dotted(word));
            let cards = cards.ok_or_else(|| message!(GiveNotACard, word))?;
            given.extend(cards.into_iter().map(|card| (hand, card)));
        }
    }
    Ok(given)
}
