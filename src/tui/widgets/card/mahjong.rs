//! A mahjong tile: its characters on ivory, over the green edge of its back.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::art::TILES;
use super::{CardWidget, Tone, put, put_centred};
use crate::cards::{ChineseScript, Honour, MahjongTile, TileSuit};
use crate::i18n::Language;
use crate::render::DisplayOptions;
use crate::render::colours::{self, JADE};
use crate::tui::widgets::pixels;

/// From this height up, a tile shows the edge of its back.
const EDGE_HEIGHT: u16 = 3;
/// From this width up, there is a column for a hint beside the characters.
const HINT_WIDTH: u16 = 4;
/// From this width up, the hint keeps a column away from the edge.
const INSET_WIDTH: u16 = 8;

impl CardWidget<'_> {
    pub(super) fn render_tile(self, tile: MahjongTile, area: Rect, buffer: &mut Buffer) {
        let display = self.palette.display;
        if area.height == 1 {
            return put_centred(&tile_label(tile, display), 0, area, buffer, self.style());
        }
        if area.height >= EDGE_HEIGHT && display.has_half_blocks() {
            self.render_foot(JADE, area, buffer);
        }
        // Its carving lies between its name and its edge.
        let width = area.width.saturating_sub(2);
        let inside = Rect::new(area.x + 1, area.y + 1, width, area.height - 1);
        if let Some(carving) = self.largest_in_ink(&TILES, &tile.code(), pixels::size_of(inside)) {
            self.paint(&[carving], inside, buffer);
            let name = tile.in_chinese(script(display));
            put(&name, Position::new(1, 0), area, buffer, self.style());
        } else {
            self.render_characters(tile, area, buffer);
        }
        // Readers of English may not know the numerals or the winds.
        let is_dragon = matches!(
            tile,
            MahjongTile::Honour(Honour::White | Honour::Green | Honour::Red)
        );
        if self.needs_hints() && area.width >= HINT_WIDTH && !is_dragon && !display.is_pure_ascii()
        {
            let corner = Position::new(area.width - 1 - u16::from(area.width >= INSET_WIDTH), 0);
            let ink = self.in_ink(colours::HINT_INK).not_bold();
            put(&hint(tile), corner, area, buffer, ink);
        }
    }

    fn needs_hints(self) -> bool {
        self.palette.language() == Language::English
    }

    fn in_ink(self, colour: colours::Colour) -> Style {
        match self.tone {
            Tone::Spent => self.style(),
            _ => self.style().patch(self.palette.ink(colour)),
        }
    }

    /// Its numeral over its suit, or an honour's one character.
    fn render_characters(self, tile: MahjongTile, area: Rect, buffer: &mut Buffer) {
        let display = self.palette.display;
        let sign = sign(tile, display);
        let MahjongTile::Suited(number, suit) = tile else {
            return put_centred(&sign, (area.height - 1) / 2, area, buffer, self.style());
        };
        let has_digit = display.is_pure_ascii() || (self.needs_hints() && area.width < HINT_WIDTH);
        let numeral = if has_digit {
            hint(tile)
        } else {
            MahjongTile::numeral(number).to_string()
        };
        let ink = match suit {
            TileSuit::Characters => self.in_ink(colours::BLACK_INK),
            TileSuit::Dots | TileSuit::Bamboo => self.style(),
        };
        let top = (area.height - 2) / 2;
        put_centred(&numeral, top, area, buffer, ink);
        put_centred(&sign, top + 1, area, buffer, self.style());
    }
}

/// Real tiles are carved in traditional characters.
fn script(display: DisplayOptions) -> ChineseScript {
    display
        .language
        .chinese_script()
        .unwrap_or(ChineseScript::Traditional)
}

/// A digit, or a letter or two for an honour.
fn hint(tile: MahjongTile) -> String {
    match tile {
        MahjongTile::Suited(number, _) => number.to_string(),
        MahjongTile::Honour(honour) => {
            ["E", "S", "W", "N", "Wh", "Gr", "Rd"][honour as usize].to_owned()
        }
    }
}

/// A suit's or an honour's character, or what stands for it in ASCII.
fn sign(tile: MahjongTile, display: DisplayOptions) -> String {
    match tile {
        MahjongTile::Suited(_, suit) if display.is_pure_ascii() => suit.letter().to_string(),
        MahjongTile::Honour(_) if display.is_pure_ascii() => hint(tile),
        MahjongTile::Suited(_, suit) => suit.sign(script(display)).to_string(),
        MahjongTile::Honour(honour) => honour.sign(script(display)).to_string(),
    }
}

/// `3萬` or `東`.
fn tile_label(tile: MahjongTile, display: DisplayOptions) -> String {
    match tile {
        MahjongTile::Suited(number, _) => format!("{number}{}", sign(tile, display)),
        MahjongTile::Honour(_) => sign(tile, display),
    }
}
