//! crossterm's backend, with what it lacks for old terminals.
//!
//! It sends the 16 named colours in the 256-colour form, resets colours even where none may be
//! set, writes only UTF-8, and writes for a frame in which nothing has changed. It also goes
//! row by row, changing colours at each card's edge, which more than doubles the bytes of a glide.

use std::io::{self, Write};

use crossterm::cursor::{MoveTo, MoveToColumn};
use crossterm::queue;
use indexmap::IndexMap;
use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier, Style};

use crate::render::Encoding;

const MODIFIER_CODES: [(Modifier, u8); 4] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];
const TEXT_COLOUR_CODES: [(Color, u8); 16] = [
    (Color::Black, 30),
    (Color::Red, 31),
    (Color::Green, 32),
    (Color::Yellow, 33),
    (Color::Blue, 34),
    (Color::Magenta, 35),
    (Color::Cyan, 36),
    (Color::Gray, 37),
    (Color::DarkGray, 90),
    (Color::LightRed, 91),
    (Color::LightGreen, 92),
    (Color::LightYellow, 93),
    (Color::LightBlue, 94),
    (Color::LightMagenta, 95),
    (Color::LightCyan, 96),
    (Color::White, 97),
];
/// Opens a text colour that has no name.
const EXTENDED_COLOUR_CODE: u8 = 38;
const TEXT_TO_BACKGROUND_CODE: u8 = 10;

pub struct TerminalBackend<W: Write> {
    /// Set from outside, since what the terminal reports may be no size at all.
    pub size: Size,
    pub out: W,
    encoding: Encoding,
    is_cursor_shown: bool,
}

impl<W: Write> TerminalBackend<W> {
    pub fn new(out: W, encoding: Encoding, size: Size) -> Self {
        Self {
            size,
            out,
            encoding,
            is_cursor_shown: false,
        }
    }

    fn crossterm(&mut self) -> CrosstermBackend<&mut W> {
        CrosstermBackend::new(&mut self.out)
    }
}

/// Whether the pen draws the cell as the cell's own style would. A blank shows no colour of text.
fn can_draw(pen: Style, cell: &Cell) -> bool {
    let shows_on_blank = Modifier::REVERSED | Modifier::UNDERLINED;
    let is_blank = cell.symbol() == " " && !cell.modifier.intersects(shows_on_blank);
    let has_text_colour = is_blank || pen.fg == Some(cell.fg);
    pen.bg == Some(cell.bg) && pen.add_modifier == cell.modifier && has_text_colour
}

/// Makes the terminal write in this style, and in nothing that it had before.
fn take_up(pen: Style, out: &mut impl Write) -> io::Result<()> {
    write!(out, "\x1b[0")?;
    for (modifier, code) in MODIFIER_CODES {
        if pen.add_modifier.contains(modifier) {
            write!(out, ";{code}")?;
        }
    }
    write_colour(out, pen.fg.unwrap_or_default(), 0)?;
    write_colour(out, pen.bg.unwrap_or_default(), TEXT_TO_BACKGROUND_CODE)?;
    write!(out, "m")
}

fn write_colour(out: &mut impl Write, colour: Color, offset: u8) -> io::Result<()> {
    let extended = EXTENDED_COLOUR_CODE + offset;
    match colour {
        Color::Rgb(red, green, blue) => write!(out, ";{extended};2;{red};{green};{blue}"),
        Color::Indexed(index) => write!(out, ";{extended};5;{index}"),
        _ => match TEXT_COLOUR_CODES.iter().find(|(named, _)| *named == colour) {
            Some((_, code)) => write!(out, ";{}", code + offset),
            None => Ok(()),
        },
    }
}

impl<W: Write> Backend for TerminalBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, content: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        // Moving the cursor takes far fewer bytes than changing colours, so each pen is used once.
        let mut by_pen: IndexMap<Style, Vec<_>> = IndexMap::new();
        let mut pen = Cell::EMPTY.style();
        for (x, y, cell) in content {
            if !can_draw(pen, cell) {
                pen = cell.style();
            }
            by_pen.entry(pen).or_default().push((x, y, cell));
        }
        if by_pen.is_empty() {
            return Ok(());
        }
        let out = &mut self.out;
        let mut cursor = None;
        for (pen, cells) in by_pen {
            take_up(pen, out)?;
            for (x, y, cell) in cells {
                match cursor {
                    Some(place) if place == (x, y) => {}
                    Some((_, row)) if row == y => queue!(out, MoveToColumn(x))?,
                    _ => queue!(out, MoveTo(x, y))?,
                }
                out.write_all(&self.encoding.encode(cell.symbol()))?;
                // Terminals disagree on how far a wide character takes the cursor.
                cursor = (cell.cell_width() == 1).then_some((x + 1, y));
            }
        }
        take_up(Style::new(), out)
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_cursor_shown) {
            self.crossterm().hide_cursor()?;
        }
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.is_cursor_shown = true;
        self.crossterm().show_cursor()
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        self.crossterm().get_cursor_position()
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.crossterm().set_cursor_position(position)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.crossterm().clear()
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        self.crossterm().clear_region(region)
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.crossterm().window_size()
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
