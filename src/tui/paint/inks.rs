//! Every colour, chosen for each depth: the nearest match is seldom the one that reads best.

use ratatui::style::Color;
use ratatui::style::Color::{
    Black, Blue, Cyan, DarkGray, Gray, Green, LightBlue, LightCyan, LightGreen, LightMagenta,
    LightRed, LightYellow, Magenta, Red, White, Yellow,
};

use crate::cli::ColourDepth;

/// In true colour, among 256 colours, and among 16.
#[derive(Clone, Copy)]
pub struct Ink(u32, u8, Color);

impl Ink {
    pub fn at(self, depth: ColourDepth) -> Color {
        match depth {
            ColourDepth::TrueColour => Color::from_u32(self.0),
            ColourDepth::Ansi256 => Color::Indexed(self.1),
            ColourDepth::Ansi16 => self.2,
            ColourDepth::None => Color::Reset,
        }
    }
}

/// The colours of a table top.
pub struct Cloth {
    pub ground: Ink,
    pub line: Ink,
    pub faint: Ink,
    pub quiet: Ink,
    pub spent: Ink,
}

pub const FELT: Cloth = Cloth {
    ground: Ink(0x0f5132, 22, Black),
    line: Ink(0x3c8a62, 65, Green),
    faint: Ink(0x5ba07b, 71, DarkGray),
    quiet: Ink(0x9ccbb0, 151, Gray),
    spent: Ink(0x0a3a24, 235, Black),
};
/// Neutral, so that a green or blue suit does not echo the table.
pub const SLATE: Cloth = Cloth {
    ground: Ink(0x27313d, 237, Black),
    line: Ink(0x5f7287, 243, DarkGray),
    faint: Ink(0x74869a, 244, DarkGray),
    quiet: Ink(0xaab8c7, 250, Gray),
    spent: Ink(0x1a2129, 234, Black),
};

pub const CHALK: Ink = Ink(0xf4f1e8, 231, White);
pub const RAIL: Ink = Ink(0x1c1713, 233, Black);
pub const RAIL_TEXT: Ink = Ink(0xc4b9a8, 250, Gray);
pub const GOLD: Ink = Ink(0xffd25e, 221, LightYellow);
pub const SKY: Ink = Ink(0xa9dcff, 153, LightCyan);
pub const MINT: Ink = Ink(0x9df0b0, 157, LightGreen);
pub const ROSE: Ink = Ink(0xffa79c, 217, LightRed);
pub const MIDDLE_GREY: Ink = Ink(0x808080, 244, DarkGray);
pub const SPENT_TEXT: Ink = Ink(0x86a596, 246, DarkGray);
pub const SPENT_RED: Ink = Ink(0xb98a82, 138, DarkGray);

pub const PAPER: Ink = Ink(0xfdfcf7, 231, White);
pub const SHADED_PAPER: Ink = Ink(0xdedcd2, 253, Gray);
pub const PAPER_EDGE: Ink = Ink(0x9a988e, 246, DarkGray);
pub const BLACK_PIP: Ink = Ink(0x16161a, 16, Black);
pub const RED_PIP: Ink = Ink(0xc8102e, 160, Red);
pub const BACK: Ink = Ink(0x24468f, 25, Blue);
pub const SMALL_JOKER: Ink = Ink(0x33265c, 54, DarkGray);

/// ♠ ♥ ♦ ♣. Black, orange, blue and teal stay apart under each common colour blindness.
pub const FOUR_PIPS: [Ink; 4] = [
    BLACK_PIP,
    Ink(0xd55e00, 166, Red),
    Ink(0x0050c8, 20, Blue),
    Ink(0x008f6b, 30, Cyan),
];

/// For black text on top; one for each process.
pub const LABELS: [Ink; 8] = [
    Ink(0xf2b950, 215, Yellow),
    Ink(0x7cc4f0, 117, LightCyan),
    Ink(0xe9a3c9, 218, LightMagenta),
    Ink(0x8fdcb0, 121, LightGreen),
    Ink(0xf0e88a, 229, LightYellow),
    Ink(0xb7a8f2, 147, LightBlue),
    Ink(0xf59a86, 210, LightRed),
    Ink(0xcfd4d8, 252, Gray),
];

/// From far too rare to far too common.
pub const HEAT: [Ink; 7] = [
    Ink(0x6fc3ff, 75, LightCyan),
    Ink(0x2f7fd0, 26, LightBlue),
    Ink(0x21446e, 24, Blue),
    Ink(0x20242a, 235, Black),
    Ink(0x7a4a1c, 94, Magenta),
    Ink(0xdb7b1d, 172, LightRed),
    Ink(0xffd25e, 221, LightYellow),
];
