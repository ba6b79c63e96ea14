//! The game records of the International Skat Server: `(;GM[Skat]…MV[w DT.S9.ST… 1 p …]…;)`.

use crate::game::{Game, MAX_CARDS};
use crate::records::raw::{CardGroup, CardToken, RawRecord, excerpt, words};

/// The first move lists each hand in turn, with dots between all the cards.
pub fn read(line: &str) -> Option<Box<RawRecord>> {
    let (_, from_game) = line.split_once(";GM[")?;
    let (name, _) = from_game.split_once(']')?;
    let game = Game::built_in(name).ok()?;
    let (_, moves) = from_game.split_once("MV[w ")?;
    let cards = moves.split([' ', ']']).next()?;
    let mut tokens = cards.split(['.', '|']).take(MAX_CARDS).map(token);

    let mut record = Box::<RawRecord>::default();
    record.stated.game = Some(game.name().to_owned());
    for hand in game.hands() {
        let mut group = CardGroup::labelled(hand.name());
        group.tokens.extend(tokens.by_ref().take(hand.size()));
        record.groups.push(group);
    }
    record.groups.last_mut()?.tokens.extend(tokens);
    record.surroundings.is_strict = true;
    Some(record)
}

fn token(word: &str) -> CardToken {
    match words::card(word) {
        Some(card) => CardToken::Card(card),
        // A player's own record hides the others' cards.
        None if word == "??" => CardToken::HiddenCard,
        None => CardToken::Unknown(excerpt(word)),
    }
}
