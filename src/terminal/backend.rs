//! crossterm's backend, with what it lacks for old terminals.
//!
//! It sends the 16 named colours in the 256-colour form, resets colours even where none may be
//! set, writes only UTF-8, and writes for a frame in which nothing has changed.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use crate::render::{ColourDepth, DisplayOptions, Encoding};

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
const TEXT_TO_BACKGROUND_CODE: u8 = 10;

pub struct TerminalBackend<W: Write> {
    pub display: DisplayOptions,
    /// Set from outside, since what the terminal reports may be no size at all.
    pub size: Size,
    crossterm: CrosstermBackend<Recoder<W>>,
    is_cursor_shown: bool,
}

impl<W: Write> TerminalBackend<W> {
    pub fn new(out: W, display: DisplayOptions, size: Size) -> Self {
        let encoding = display.encoding;
        Self {
            display,
            size,
            crossterm: CrosstermBackend::new(Recoder { out, encoding }),
            is_cursor_shown: false,
        }
    }

    fn draw_in_few_colours<'a>(
        &mut self,
        content: impl Iterator<Item = (u16, u16, &'a Cell)>,
    ) -> io::Result<()> {
        let out = &mut self.crossterm;
        let mut cursor = None;
        let mut style = None;
        for (x, y, cell) in content {
            if cursor != Some((x, y)) {
                queue!(out, MoveTo(x, y))?;
            }
            cursor = Some((x + 1, y));
            if style != Some(cell.style()) {
                style = Some(cell.style());
                write_style(out, cell)?;
            }
            out.write_all(cell.symbol().as_bytes())?;
        }
        write_style(out, &Cell::EMPTY)
    }
}

fn write_style(out: &mut impl Write, cell: &Cell) -> io::Result<()> {
    write!(out, "\x1b[0")?;
    for (modifier, code) in MODIFIER_CODES {
        if cell.modifier.contains(modifier) {
            write!(out, ";{code}")?;
        }
    }
    for (colour, code) in TEXT_COLOUR_CODES {
        if cell.fg == colour {
            write!(out, ";{code}")?;
        }
        if cell.bg == colour {
            write!(out, ";{}", code + TEXT_TO_BACKGROUND_CODE)?;
        }
    }
    write!(out, "m")
}

impl<W: Write> Backend for TerminalBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, content: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut content = content.peekable();
        if content.peek().is_none() {
            Ok(())
        } else if self.display.has_colour() && self.display.depth != ColourDepth::Ansi16 {
            self.crossterm.draw(content)
        } else {
            self.draw_in_few_colours(content)
        }
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_cursor_shown) {
            self.crossterm.hide_cursor()?;
        }
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.is_cursor_shown = true;
        self.crossterm.show_cursor()
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        self.crossterm.get_cursor_position()
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.crossterm.set_cursor_position(position)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.crossterm.clear()
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        self.crossterm.clear_region(region)
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.crossterm.window_size()
    }

    fn flush(&mut self) -> io::Result<()> {
        Backend::flush(&mut self.crossterm)
    }
}

/// Takes UTF-8, in whole characters, and writes the terminal's encoding.
struct Recoder<W> {
    out: W,
    encoding: Encoding,
}

impl<W: Write> Write for Recoder<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.encoding == Encoding::Utf8 {
            self.out.write_all(bytes)?;
        } else {
            let text = String::from_utf8_lossy(bytes);
            self.out.write_all(&self.encoding.encode(&text))?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
