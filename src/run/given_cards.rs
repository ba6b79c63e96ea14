//! `--give HAND=CARDS`

use crate::cards::{Card, Rank, Suit};
use crate::cli::io::{Failure, refuse};
use crate::dealing::Setup;
use crate::game::{Game, Hand};
use crate::i18n::is_name_of;

/// Each card with the hand that it is given to.
pub fn parse(arguments: &[String], game: &Game) -> Result<Vec<(usize, Card)>, Failure> {
    let mut given = Vec::new();
    for argument in arguments.iter().flat_map(|argument| argument.split(';')) {
        let (name, cards) = argument.rsplit_once(['=', '＝']).unwrap_or_default();
        let hand = hand_named(name.trim(), game);
        let words: Vec<&str> = cards
            .split([' ', ',', '，', '\t', '\u{3000}'])
            .filter(|word| !word.is_empty())
            .collect();
        if words.is_empty() {
            return Err(refuse!(GiveNoCards, argument));
        }
        let hand = hand.ok_or_else(|| {
            let names: Vec<&str> = game.hands().iter().map(|hand| hand.name()).collect();
            refuse!(
                GiveUnknownHand,
                game = game.name(),
                name,
                count = names.len(),
                names = names.join(", ")
            )
        })?;
        for word in words {
            let cards = Card::from_text(word)
                .map(|card| vec![card])
                .or_else(|| pbn_hand(word));
            let cards = cards.ok_or_else(|| refuse!(GiveNotACard, word))?;
            given.extend(cards.into_iter().map(|card| (hand, card)));
        }
    }
    Ok(given)
}

/// Also takes the name that any language shows.
fn hand_named(name: &str, game: &Game) -> Option<usize> {
    let is_shown_so = |hand: &Hand| is_name_of(name, hand.name());
    game.hand_named(name)
        .or_else(|| game.hands().iter().position(is_shown_so))
}

fn pbn_hand(text: &str) -> Option<Vec<Card>> {
    let text = text.replace("10", "T").replace('-', "");
    let suits: Vec<&str> = text.split('.').collect();
    if suits.len() != Suit::ALL.len() {
        return None;
    }
    let mut cards = Vec::new();
    for (ranks, suit) in suits.into_iter().zip(Suit::ALL) {
        for letter in ranks.bytes() {
            cards.push(Card::new(Rank::from_byte(letter)?, suit));
        }
    }
    Some(cards)
}

/// Hand by hand, so that an error counts all of a hand's cards.
pub fn give(mut setup: Setup, given: &[(usize, Card)]) -> Result<Setup, Failure> {
    for hand in 0..setup.game().hands().len() {
        let cards: Vec<Card> = given
            .iter()
            .filter(|(to, _)| *to == hand)
            .map(|&(_, card)| card)
            .collect();
        if !cards.is_empty() {
            setup = setup.give(hand, &cards)?;
        }
    }
    Ok(setup)
}
