//! What is written on a mahjong tile.

use crate::cards::{ChineseScript, MahjongTile};
use crate::render::DisplayOptions;

/// Real tiles are carved in traditional characters.
pub fn script(display: DisplayOptions) -> ChineseScript {
    display
        .language
        .chinese_script()
        .unwrap_or(ChineseScript::Traditional)
}

/// A digit, or a letter or two for an honour.
pub fn hint(tile: MahjongTile) -> String {
    match tile {
        MahjongTile::Suited(number, _) => number.to_string(),
        MahjongTile::Honour(honour) => {
            ["E", "S", "W", "N", "Wh", "Gr", "Rd"][honour as usize].to_owned()
        }
    }
}

/// A suit's or an honour's character, or what stands for it in ASCII.
pub fn sign(tile: MahjongTile, display: DisplayOptions) -> String {
    match tile {
        MahjongTile::Suited(_, suit) if display.is_pure_ascii() => suit.letter().to_string(),
        MahjongTile::Honour(_) if display.is_pure_ascii() => hint(tile),
        MahjongTile::Suited(_, suit) => suit.sign(script(display)).to_string(),
        MahjongTile::Honour(honour) => honour.sign(script(display)).to_string(),
    }
}

/// `3萬` or `東`.
pub fn tile_label(tile: MahjongTile, display: DisplayOptions) -> String {
    match tile {
        MahjongTile::Suited(number, _) => format!("{number}{}", sign(tile, display)),
        MahjongTile::Honour(_) => sign(tile, display),
    }
}
