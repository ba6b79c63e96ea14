//! The value of `--seats`.

use super::dealing::TYPED;
use crate::game::{Game, HandOrPart, Seat};
use crate::render::ShownHands;
use crate::run::unknown_hand;
use crate::text::{Message, half_width};

/// Hands as `--give` names them, with commas between. Seats' letters may run together: `NS`.
pub fn parse_seats(text: &str, game: &Game) -> Result<ShownHands, Message> {
    let text: String = text.chars().map(half_width).collect();
    let mut hands = Vec::new();
    for name in text.split([',', '、']) {
        match TYPED.hand_or_part(name, game) {
            Some(HandOrPart { hand, part: None }) => hands.push(hand),
            _ => {
                hands.extend(seats_by_letters(name, game).ok_or_else(|| unknown_hand(name, game))?)
            }
        }
    }
    Ok(ShownHands::only(&hands))
}

/// What the table is to show, if any seats are asked for.
pub fn seats_on_table(text: Option<&str>, game: &Game) -> Result<Option<ShownHands>, Message> {
    let seats = text.map(|text| parse_seats(text, game)).transpose()?;
    Ok(seats.map(|seats| seats.on_table(game)))
}

fn seats_by_letters(letters: &str, game: &Game) -> Option<Vec<usize>> {
    let mut hands = Vec::new();
    for letter in letters.matches(|c| !matches!(c, '-' | '/' | ' ')) {
        hands.push(game.hand_named(Seat::from_text(letter)?.name())?);
    }
    Some(hands).filter(|hands| !hands.is_empty())
}
