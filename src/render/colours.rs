//! Every colour, chosen for each depth: the nearest match is seldom the one that reads best.

use std::fmt;

use ratatui::style::Color::{
    self, Black, Blue, Cyan, DarkGray, Gray, Green, LightBlue, LightCyan, LightGreen, LightMagenta,
    LightRed, LightYellow, Magenta, Red, White, Yellow,
};

use super::ColourDepth;
use crate::cards::CardColour;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Colour {
    rgb: u32,
    among_256: u8,
    among_16: Color,
}

const fn colour(rgb: u32, among_256: u8, among_16: Color) -> Colour {
    Colour {
        rgb,
        among_256,
        among_16,
    }
}

impl Colour {
    pub fn at(self, depth: ColourDepth) -> Color {
        match depth {
            ColourDepth::TrueColour => Color::from_u32(self.rgb),
            ColourDepth::Ansi256 => Color::Indexed(self.among_256),
            ColourDepth::Ansi16 => self.among_16,
            ColourDepth::None => Color::Reset,
        }
    }
}

/// As SVG has it: `#14573a`.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.rgb)
    }
}

/// The colours of a table top.
pub struct Cloth {
    pub ground: Colour,
    /// Panes and trays.
    pub hollow: Colour,
    pub line: Colour,
    pub faint: Colour,
    pub quiet: Colour,
    pub spent_paper: Colour,
    pub spent_ink: Colour,
}

pub const FELT: Cloth = Cloth {
    ground: colour(0x14573a, 22, Black),
    hollow: colour(0x0d402a, 234, Black),
    line: colour(0x2f7553, 65, Green),
    faint: colour(0x5a9878, 65, DarkGray),
    quiet: colour(0x9ccbb0, 151, Gray),
    spent_paper: colour(0x175237, 236, Black),
    spent_ink: colour(0x86b29b, 108, DarkGray),
};
/// Neutral, so that a green or blue suit does not echo the table.
pub const SLATE: Cloth = Cloth {
    ground: colour(0x303c4b, 238, Black),
    hollow: colour(0x222b36, 235, Black),
    line: colour(0x53657a, 242, DarkGray),
    faint: colour(0x74869a, 244, DarkGray),
    quiet: colour(0xaab8c7, 250, Gray),
    spent_paper: colour(0x2d3846, 237, Black),
    spent_ink: colour(0x8fa0b3, 246, DarkGray),
};

pub const CHALK: Colour = colour(0xf4f1e8, 231, White);
pub const RAIL: Colour = colour(0x1c1713, 232, Black);
pub const RAIL_TEXT: Colour = colour(0xc4b9a8, 250, Gray);
pub const GOLD: Colour = colour(0xffd25e, 221, LightYellow);
pub const SKY: Colour = colour(0xa9dcff, 153, LightCyan);
pub const MINT: Colour = colour(0x9df0b0, 157, LightGreen);
pub const ROSE: Colour = colour(0xffa79c, 217, LightRed);

/// These read on a light background and on a dark one.
pub const MIDDLE_GREY: Colour = colour(0x808080, 244, DarkGray);
pub const AMBER: Colour = colour(0xc77800, 172, Yellow);
pub const STEEL: Colour = colour(0x2f7fd0, 32, LightBlue);
pub const TEAL: Colour = colour(0x008f6b, 30, Cyan);
pub const BRICK: Colour = colour(0xe0453a, 167, LightRed);

pub const PAPER: Colour = colour(0xfcfaee, 231, White);
pub const SHADED_PAPER: Colour = colour(0xe4e1d3, 254, Gray);
pub const BLUSH: Colour = colour(0xffd3c7, 224, LightMagenta);
pub const HAIRLINE: Colour = colour(0xa9a697, 247, DarkGray);
pub const BLACK_INK: Colour = colour(0x16161a, 16, Black);
pub const RED_INK: Colour = colour(0xc8102e, 160, Red);
pub const BACK: Colour = colour(0x24468f, 25, Blue);
pub const BACK_PATTERN: Colour = colour(0x6f93dc, 75, LightBlue);
/// The edge of an oval table.
pub const RIM: Colour = colour(0x73502a, 94, Yellow);

/// The paints of the portraits.
pub const BRASS: Colour = colour(0xdba11c, 178, Yellow);
pub const SKIN: Colour = colour(0xf2c6a0, 223, LightYellow);
pub const SILVER: Colour = colour(0xa9a9b3, 248, Gray);
pub const BROWN: Colour = colour(0x80491f, 94, Yellow);
pub const ROYAL_BLUE: Colour = colour(0x3a68bf, 26, Blue);
/// In place of black ink, which would swallow the rest of a portrait.
pub const DARK_ROBE: Colour = colour(0x2d3148, 237, Black);

/// ♠ ♥ ♦ ♣.
pub const TWO_INKS: [Colour; 4] = [BLACK_INK, RED_INK, RED_INK, BLACK_INK];
/// Black, orange, blue and teal stay apart under each common colour blindness.
pub const FOUR_INKS: [Colour; 4] = [
    BLACK_INK,
    colour(0xd55e00, 166, Red),
    colour(0x0050c8, 20, Blue),
    TEAL,
];

/// Mahjong's inks, and the back of a tile.
pub const DOTS_INK: Colour = colour(0x1546b0, 20, Blue);
pub const BAMBOO_INK: Colour = colour(0x0b7a3b, 28, Green);
pub const JADE: Colour = colour(0x35b07c, 36, Green);
/// For what a card says beside its name.
pub const HINT_INK: Colour = colour(0x6d6a60, 242, DarkGray);
/// For tarot's trumps.
pub const TRUMP_INK: Colour = colour(0x5b2a9d, 55, Magenta);

/// A named card's colour as an area.
pub fn paint_of(card_colour: CardColour) -> Colour {
    match card_colour {
        CardColour::Red => RED_INK,
        CardColour::Orange => colour(0xf59331, 208, Yellow),
        CardColour::Yellow => colour(0xf2d520, 220, LightYellow),
        CardColour::Green => colour(0x3fa856, 71, Green),
        CardColour::Blue => ROYAL_BLUE,
        CardColour::Purple => colour(0x7b3fb8, 91, Magenta),
        CardColour::Brown => BROWN,
        CardColour::Grey => SILVER,
        CardColour::Black => DARK_ROBE,
        CardColour::White => colour(0xe6dbb2, 187, Gray),
    }
}

/// Whether a figure on that area must be light.
pub fn is_dark(card_colour: CardColour) -> bool {
    use CardColour::{Grey, Orange, White, Yellow};
    !matches!(card_colour, Orange | Yellow | Grey | White)
}

/// The same colour, dark enough to write with on paper.
pub fn ink_of_colour(card_colour: CardColour) -> Colour {
    match card_colour {
        CardColour::Red => RED_INK,
        CardColour::Orange => colour(0xc25400, 166, Red),
        CardColour::Yellow => colour(0x8f7400, 136, Yellow),
        CardColour::Green => BAMBOO_INK,
        CardColour::Blue => DOTS_INK,
        CardColour::Purple => TRUMP_INK,
        CardColour::Brown => BROWN,
        CardColour::Grey | CardColour::White => colour(0x5d5d66, 241, DarkGray),
        CardColour::Black => BLACK_INK,
    }
}

/// For black text on top. The first two, orange and blue, are the race's sides.
pub const LABELS: [Colour; 8] = [
    colour(0xf2a950, 215, Yellow),
    colour(0x7cc4f0, 117, LightCyan),
    colour(0xe9a3c9, 218, LightMagenta),
    colour(0x8fdcb0, 121, LightGreen),
    colour(0xf0e88a, 229, LightYellow),
    colour(0xb7a8f2, 147, LightBlue),
    colour(0xf59a86, 210, LightRed),
    colour(0xcfd4d8, 252, Gray),
];

/// From far too rare to far too common.
pub const HEAT: [Colour; 7] = [
    colour(0x8fd3ff, 117, LightCyan),
    colour(0x4f9be0, 68, LightBlue),
    colour(0x41699a, 60, Blue),
    colour(0x4a4f57, 239, DarkGray),
    colour(0x8d693a, 94, Yellow),
    colour(0xdb8f2c, 172, LightRed),
    colour(0xffd25e, 221, LightYellow),
];
