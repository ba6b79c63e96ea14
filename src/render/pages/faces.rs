//! The face of a card, in SVG.

use itertools::iproduct;

use super::canvas::{CARD_HEIGHT, CARD_WIDTH, PIPS, rectangle};
use super::escaped;
use crate::cards::{Card, ChineseScript, Faces, MahjongTile, NamedFace, TileSuit};
use crate::i18n::Language;
use crate::render::colours::{self, Colour, HAIRLINE, JADE};
use crate::render::tiles::{self, pip_rows};
use crate::render::{Indexed, Printing};
use crate::text::{fits_unbroken, wrapped};

const STAR: usize = PIPS.len() - 1;

const MIDDLE_X: usize = CARD_WIDTH / 2;
const MIDDLE_Y: usize = CARD_HEIGHT / 2;
const BAND_HEIGHT: usize = 12;

/// A size of letters, and how much of a name a card holds in it.
struct Lettering {
    size: usize,
    cells: usize,
    lines: usize,
}

/// The largest first.
const LETTERINGS: [Lettering; 3] = [
    Lettering {
        size: 19,
        cells: 4,
        lines: 1,
    },
    Lettering {
        size: 10,
        cells: 9,
        lines: 4,
    },
    SMALLEST_LETTERING,
];
const SMALLEST_LETTERING: Lettering = Lettering {
    size: 8,
    cells: 12,
    lines: 5,
};

pub fn face(faces: &Faces, card: Card, language: Language) -> String {
    let drawing = match Printing::of(faces, card) {
        Printing::Indexed(indexed) => index_and_pip(indexed, faces.code(card)),
        Printing::Tile(tile) => mahjong(tile),
        Printing::Name(face) => plain(face),
    };
    if !faces.are_named() {
        return drawing;
    }
    let name = escaped(&language.card_in_full(faces, card));
    format!("<title>{name}</title>{drawing}")
}

/// A joker has its `code` for an index.
fn index_and_pip(card: Indexed, code: &str) -> String {
    let (label, pip) = match card {
        Indexed::Suited(_, suit) => (card.rank(), suit as usize),
        Indexed::Joker(_) => (code.to_owned(), STAR),
        Indexed::Trump(_) | Indexed::Excuse => (card.rank(), STAR),
    };
    let ink_of = |suit| colours::TWO_INKS[suit as usize];
    let ink = card.ink_suit().map_or(colours::TRUMP_INK, ink_of);
    format!(
        "<g fill=\"{ink}\"><text x=\"15\" y=\"21\" text-anchor=\"middle\">{label}</text>\
         <use href=\"#pip{pip}\" transform=\"translate(8 26) scale(.14)\"/><use href=\"#pip{pip}\" transform=\"translate(22 42) scale(.29)\"/></g>"
    )
}

/// `y` is its baseline.
fn centred(text: &str, y: usize, size: usize, ink: Colour) -> String {
    format!(
        "<text x=\"{MIDDLE_X}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"middle\" fill=\"{ink}\">{}</text>",
        escaped(text)
    )
}

fn plain(face: &NamedFace) -> String {
    let mut drawing = String::new();
    if let Some(colour) = face.colour {
        let fill = colours::paint_of(colour);
        let shape = format!("rx=\"3\" fill=\"{fill}\" stroke=\"{HAIRLINE}\"");
        drawing += &rectangle([4, 4, CARD_WIDTH - 8, BAND_HEIGHT], &shape);
    }
    let mut choices = iproduct!([&face.name].into_iter().chain(&face.label), &LETTERINGS);
    let (name, lettering) = choices
        .find(|(name, lettering)| fits_unbroken(name, lettering.cells, lettering.lines))
        .unwrap_or((&face.name, &SMALLEST_LETTERING));
    let size = lettering.size;
    let lines = wrapped(name, lettering.cells, lettering.lines);
    let step = size + 2;
    let top = MIDDLE_Y + BAND_HEIGHT / 2 - lines.len() * step / 2;
    for (row, line) in lines.iter().enumerate() {
        drawing += &centred(line, top + size + row * step, size, colours::BLACK_INK);
    }
    drawing
}

fn mahjong(tile: MahjongTile) -> String {
    let ink = tiles::ink(tile);
    let edge = format!("rx=\"3\" fill=\"{JADE}\"");
    let drawing = match tile {
        MahjongTile::Suited(number, suit @ TileSuit::Characters) => {
            let numeral = MahjongTile::numeral(number).to_string();
            let sign = suit.sign(ChineseScript::Traditional).to_string();
            centred(&numeral, 31, 27, colours::BLACK_INK) + &centred(&sign, 62, 29, ink)
        }
        MahjongTile::Suited(number, suit) => pips(number, suit, ink),
        _ if tiles::is_blank(tile) => {
            let frame = format!("rx=\"3\" fill=\"none\" stroke-width=\"3\" stroke=\"{ink}\"");
            rectangle([12, 12, 32, 48], &frame)
        }
        MahjongTile::Honour(_) => {
            centred(&tile.in_chinese(ChineseScript::Traditional), 50, 40, ink)
        }
    };
    rectangle([0, CARD_HEIGHT - 6, CARD_WIDTH, 6], &edge) + &drawing
}

/// The measures of a tile's dot, and of its stick of bamboo.
const DOT_RADIUS: usize = 5;
const RING_WIDTH: usize = 4;
const STICK_WIDTH: usize = 6;
const STICK_HEIGHT: usize = 18;
/// A lone pip is so many times as large, but its stick stays slender.
const LONE_SCALE: usize = 3;
const LONE_STICK_WIDTH: usize = 10;

fn pips(number: u8, suit: TileSuit, ink: Colour) -> String {
    const STEP_X: usize = 16;
    const STEP_Y: usize = 21;
    const CENTRE_Y: usize = 36;
    let (scale, stick_width) = match number {
        1 => (LONE_SCALE, LONE_STICK_WIDTH),
        _ => (1, STICK_WIDTH),
    };
    let radius = scale * DOT_RADIUS;
    let ring_width = scale * RING_WIDTH;
    let stick_height = scale * STICK_HEIGHT;
    let rows = pip_rows(number);
    let mut drawing = String::new();
    for (row, &count) in rows.iter().enumerate() {
        let y = CENTRE_Y + row * STEP_Y - (rows.len() - 1) * STEP_Y / 2;
        for column in 0..count {
            let x = MIDDLE_X + column * STEP_X - (count - 1) * STEP_X / 2;
            drawing += &match suit {
                TileSuit::Dots => format!(
                    "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"none\" stroke-width=\"{ring_width}\" stroke=\"{ink}\"/>"
                ),
                _ => {
                    let left = x - stick_width / 2;
                    let top = y - stick_height / 2;
                    let shape = format!("rx=\"3\" fill=\"{ink}\"");
                    rectangle([left, top, stick_width, stick_height], &shape)
                }
            };
        }
    }
    drawing
}
