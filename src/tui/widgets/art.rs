//! Large ranks and pips, drawn in half blocks. A pixel is one column wide and half a row high.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::geometry::cells;
use crate::cards::Card;
use crate::tui::palette::inverse;

/// Ace to king, and a star for the jokers.
const RANKS: [&str; 5] = [
    ".##. #### #### #..# #### #### #### #### #### #.### ..## #### #..# ..#..",
    "#..# ...# ...# #..# #... #... ...# #..# #..# #.#.# ...# #..# #.#. #####",
    "#### #### .### #### #### #### ..## #### #### #.#.# ...# #..# ##.. .###.",
    "#..# #... ...# ...# ...# #..# ..#. #..# ...# #.#.# #..# #### #.#. .###.",
    "#..# #### #### ...# #### #### ..#. #### #### #.### #### ..## #..# ##.##",
];
/// ♠ ♥ ♦ ♣, and a jester's cap.
const SMALL_PIPS: [&str; 7] = [
    "...#... .##.##. ...#... ..###.. ...#...",
    "..###.. ####### ..###.. ..###.. #..#..#",
    ".#####. ####### .#####. ##.#.## #.###.#",
    "####### ####### ####### ####### #######",
    "####### .#####. .#####. ##.#.## .#####.",
    "...#... ..###.. ..###.. ...#... .......",
    "..###.. ...#... ...#... ..###.. .#####.",
];
const LARGE_PIPS: [&str; 11] = [
    ".....#..... .###...###. .....#..... ....###.... .....#.....",
    "....###.... #####.##### ....###.... ...#####... ...........",
    "...#####... ########### ...#####... ...#####... .....#.....",
    "..#######.. ########### ..#######.. ...#####... .##.###.##.",
    ".#########. ########### .#########. .##.###.##. ###########",
    "########### .#########. ########### ########### #.#######.#",
    "########### .#########. .#########. ########### ..#######..",
    "########### ..#######.. ..#######.. ########### #.#######.#",
    ".###.#.###. ...#####... ...#####... .###.#.###. ..#######..",
    ".....#..... ....###.... ....###.... .....#..... ...........",
    "...#####... .....#..... .....#..... ...#####... ..#######..",
];
const JOKER_RANK: usize = 13;
const JOKER_PIP: usize = 4;
/// So that every rank of a size fits wherever the widest, 10, does.
const WIDEST_RANK: u16 = 5;

/// From the largest down.
const PIP_SIZES: [(&[&str], u16); 4] = [
    (&LARGE_PIPS, 2),
    (&SMALL_PIPS, 2),
    (&LARGE_PIPS, 1),
    (&SMALL_PIPS, 1),
];
const RANK_SCALES: [u16; 4] = [5, 4, 3, 2];

/// One figure from a sheet, enlarged.
#[derive(Clone, Copy)]
pub struct Picture {
    sheet: &'static [&'static str],
    figure: usize,
    scale: u16,
}

impl Picture {
    /// The card's rank at each size, from the largest down.
    pub fn ranks(card: Card) -> impl Iterator<Item = Self> {
        let figure = card.rank().map_or(JOKER_RANK, |rank| rank as usize);
        RANK_SCALES.into_iter().map(move |scale| Self {
            sheet: &RANKS,
            figure,
            scale,
        })
    }

    /// The card's pip at each size, from the largest down.
    pub fn pips(card: Card) -> impl Iterator<Item = Self> {
        let figure = card.suit().map_or(JOKER_PIP, |suit| suit as usize);
        PIP_SIZES.into_iter().map(move |(sheet, scale)| Self {
            sheet,
            figure,
            scale,
        })
    }

    /// In pixels.
    pub fn size(self) -> Size {
        let height = cells(self.sheet.len());
        let width = if self.sheet == RANKS {
            WIDEST_RANK
        } else {
            height
        };
        Size::new(width * self.scale, height * self.scale)
    }

    pub fn needs_half_blocks(self) -> bool {
        self.scale % 2 == 1
    }

    /// Paints it with its corner `left` and `top` pixels into the area. `style` is ink on paper.
    pub fn paint(self, left: u16, top: u16, area: Rect, buffer: &mut Buffer, style: Style) {
        // An even scale must start on a whole row, or it would need half blocks after all.
        let top = if self.needs_half_blocks() {
            top
        } else {
            top.next_multiple_of(2)
        };
        let figure_row = |row: &&'static str| row.split(' ').nth(self.figure).unwrap_or_default();
        let rows: Vec<&str> = self.sheet.iter().map(figure_row).collect();
        let is_inked = |x: u16, y: u16| {
            let row = rows.get(usize::from(y.checked_sub(top)? / self.scale))?;
            let pixel = row
                .as_bytes()
                .get(usize::from(x.checked_sub(left)? / self.scale))?;
            Some(*pixel == b'#')
        };
        for place in area.positions() {
            let x = place.x - area.x;
            let y = (place.y - area.y) * 2;
            // Only blanks and the lower half block, since fonts leave a gap above the others.
            let (symbol, style) = match [y, y + 1].map(|y| is_inked(x, y) == Some(true)) {
                [false, false] => continue,
                [false, true] => ("▄", style),
                [true, false] => ("▄", inverse(style)),
                [true, true] => (" ", inverse(style)),
            };
            buffer[place].set_symbol(symbol).set_style(style.not_bold());
        }
    }
}
