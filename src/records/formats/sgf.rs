//! The game records of the International Skat Server: `(;GM[Skat]…MV[w DT.S9.ST… 1 p …]…;)`.

use crate::game::{Game, MAX_CARDS};
use crate::records::raw::{Field, RawRecord};

/// The first move lists each hand in turn, with dots between all the cards.
pub fn read(line: &str) -> Option<Box<RawRecord>> {
    let (_, from_game) = line.split_once(";GM[")?;
    let (name, _) = from_game.split_once(']')?;
    let game = Game::built_in(name).ok()?;
    let (_, moves) = from_game.split_once("MV[w ")?;
    let cards = moves.split([' ', ']']).next()?;
    let mut cards = cards.split(['.', '|']).take(MAX_CARDS);
    let hands = game.hands().iter().enumerate().map(|(place, hand)| {
        let is_last = place + 1 == game.hands().len();
        let size = if is_last { MAX_CARDS } else { hand.size() };
        Field::hand(hand.name(), cards.by_ref().take(size))
    });
    let mut record = RawRecord::of_hands(hands);
    record.stated_game = Some(game.name().to_owned());
    Some(record)
}
