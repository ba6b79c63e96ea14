//! Turns frames into the few bytes that change one into the next.
//!
//! ratatui's own backend will not do: it takes every ♠ to be one cell wide, sends 16 colours in
//! the 256-colour form, and resets colours even where none may be set.

use std::io::Write;

use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use crate::cli::{Charset, Look};
use crate::tui::paint::Canvas;

const MODIFIERS: [(Modifier, &str); 4] = [
    (Modifier::BOLD, "1"),
    (Modifier::DIM, "2"),
    (Modifier::UNDERLINED, "4"),
    (Modifier::REVERSED, "7"),
];

pub struct Painter {
    shown: Canvas,
    is_stale: bool,
    /// The style that the terminal is writing in.
    pen: Cell,
}

impl Painter {
    pub fn new() -> Self {
        Self {
            shown: Canvas::new(Size::ZERO, Look::default()),
            is_stale: true,
            pen: Cell::EMPTY,
        }
    }

    pub fn shown(&self) -> &Canvas {
        &self.shown
    }

    /// The screen can no longer be trusted, so the next frame is painted whole.
    pub fn forget(&mut self) {
        self.is_stale = true;
    }

    /// Nothing, if the frame is the one already shown.
    pub fn paint(&mut self, frame: Canvas) -> Vec<u8> {
        let mut out = Vec::new();
        let is_whole = std::mem::take(&mut self.is_stale)
            || frame.area() != self.shown.area()
            || frame.look.charset != self.shown.look.charset;
        if is_whole {
            out.extend_from_slice(b"\x1b[0m\x1b[2J");
            self.pen = Cell::EMPTY;
        }
        let mut cursor = None;
        let cells = frame.buffer().content();
        for (index, (place, cell)) in frame.area().positions().zip(cells).enumerate() {
            let old = if is_whole {
                &Cell::EMPTY
            } else {
                &self.shown.buffer().content()[index]
            };
            if cell == old || cell.symbol().is_empty() {
                continue;
            }
            if cursor != Some(place) {
                move_to(place, &mut out);
            }
            self.change_pen(cell, &mut out);
            out.extend_from_slice(cell.symbol().as_bytes());
            // Where terminals may disagree on a width, the next cell is found anew.
            let is_narrow = cell.symbol().is_ascii()
                || (frame.look.charset == Charset::Unicode
                    && cell.symbol().chars().count() == 1
                    && cells
                        .get(index + 1)
                        .is_none_or(|next| !next.symbol().is_empty()));
            cursor = is_narrow.then_some(Position {
                x: place.x + 1,
                ..place
            });
        }
        match frame.cursor {
            Some(place) if !out.is_empty() || self.shown.cursor != frame.cursor => {
                move_to(place, &mut out);
                out.extend_from_slice(b"\x1b[?25h");
            }
            None if self.shown.cursor.is_some() => out.extend_from_slice(b"\x1b[?25l"),
            _ => {}
        }
        self.shown = frame;
        out
    }

    fn change_pen(&mut self, cell: &Cell, out: &mut Vec<u8>) {
        // A plain space shows only its background.
        let is_blank = cell.symbol() == " "
            && !(cell.modifier | self.pen.modifier)
                .intersects(Modifier::REVERSED | Modifier::UNDERLINED);
        let (fg, modifier) = if is_blank {
            (self.pen.fg, self.pen.modifier)
        } else {
            (cell.fg, cell.modifier)
        };
        let mut codes = Vec::new();
        if !modifier.contains(self.pen.modifier) {
            codes.push("0".to_owned());
            self.pen = Cell::EMPTY;
        }
        let added = MODIFIERS
            .iter()
            .filter(|&&(one, _)| (modifier - self.pen.modifier).contains(one));
        codes.extend(added.map(|&(_, code)| code.to_owned()));
        codes.extend((fg != self.pen.fg).then(|| colour_code(fg, 30)));
        codes.extend((cell.bg != self.pen.bg).then(|| colour_code(cell.bg, 40)));
        (self.pen.fg, self.pen.bg, self.pen.modifier) = (fg, cell.bg, modifier);
        if !codes.is_empty() {
            let _ = write!(out, "\x1b[{}m", codes.join(";"));
        }
    }
}

fn move_to(place: Position, out: &mut Vec<u8>) {
    let _ = write!(out, "\x1b[{};{}H", place.y + 1, place.x + 1);
}

/// `base` is 30 for text, and 40 for its background.
fn colour_code(colour: Color, base: u8) -> String {
    use Color::*;
    let dark = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let bright = [
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    match colour {
        Rgb(red, green, blue) => format!("{};2;{red};{green};{blue}", base + 8),
        Indexed(index) => format!("{};5;{index}", base + 8),
        _ => {
            let mut named = (base..).zip(dark).chain((base + 60..).zip(bright));
            named
                .find(|&(_, named)| named == colour)
                .map_or(base + 9, |(code, _)| code)
                .to_string()
        }
    }
}
