//! What a mahjong tile looks like, on the table and in a picture.

use super::colours::{BAMBOO_INK, BLACK_INK, Colour, DOTS_INK, RED_INK};
use crate::cards::{Honour, MahjongTile, TileSuit};

pub fn ink(tile: MahjongTile) -> Colour {
    match tile {
        MahjongTile::Suited(_, TileSuit::Characters) | MahjongTile::Honour(Honour::Red) => RED_INK,
        MahjongTile::Suited(_, TileSuit::Dots) | MahjongTile::Honour(Honour::White) => DOTS_INK,
        MahjongTile::Suited(_, TileSuit::Bamboo) | MahjongTile::Honour(Honour::Green) => BAMBOO_INK,
        MahjongTile::Honour(_) => BLACK_INK,
    }
}

/// The white dragon is an empty frame.
pub fn is_blank(tile: MahjongTile) -> bool {
    tile == MahjongTile::Honour(Honour::White)
}

/// How many dots or sticks stand in each row, from the top.
pub fn pip_rows(number: u8) -> &'static [usize] {
    const ROWS: [&[usize]; 9] = [
        &[1],
        &[1, 1],
        &[1, 1, 1],
        &[2, 2],
        &[2, 1, 2],
        &[2, 2, 2],
        &[1, 3, 3],
        &[3, 2, 3],
        &[3, 3, 3],
    ];
    ROWS[usize::from(number) - 1]
}
