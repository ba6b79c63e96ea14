//! What goes round a pane: as much as there is room for.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::tui::paint::{Canvas, Carve};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chrome {
    Box,
    /// A titled line on top.
    Rule,
    /// A short title in this many columns on the left.
    Label(u16),
}

pub struct Titles<'a> {
    pub name: &'a str,
    pub name_style: Style,
    /// At the other end of the same line.
    pub count: &'a str,
    pub line_style: Style,
}

impl Chrome {
    pub fn inside(self, mut area: Rect) -> Rect {
        match self {
            Self::Box => return area.inner(Margin::new(1, 1)),
            Self::Rule => area.take_top(1),
            Self::Label(width) => area.take_left(width),
        };
        area
    }

    /// For a screen whose panes all have the same chrome.
    pub fn for_screen(area: Rect) -> Self {
        if area.height >= 22 {
            Self::Box
        } else {
            Self::Rule
        }
    }

    /// Draws plain titles, and returns what is inside.
    pub fn pane(self, canvas: &mut Canvas, area: Rect, name: &str, count: &str) -> Rect {
        let (name_style, line_style) = (canvas.palette.strong, canvas.palette.line);
        self.draw(
            canvas,
            area,
            &Titles {
                name,
                name_style,
                count,
                line_style,
            },
        );
        self.inside(area)
    }

    pub fn rows(self) -> u16 {
        match self {
            Self::Box => 2,
            Self::Rule => 1,
            Self::Label(_) => 0,
        }
    }

    /// Returns the stretch of the top line that the titles leave free.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, titles: &Titles<'_>) -> Rect {
        let mut top = Rect {
            height: area.height.min(1),
            ..area
        };
        match self {
            Self::Box => canvas.border(area, titles.line_style),
            Self::Rule => canvas.tile(top, "─", titles.line_style),
            Self::Label(width) => return draw_label(canvas, top.take_left(width), titles),
        }
        let mut line = top.padded(u16::from(self == Self::Box));
        let spaced = format!(" {} ", titles.name);
        let name = match line.width {
            room if canvas.width(&spaced) <= room => spaced,
            room if canvas.width(titles.name) + u16::from(self == Self::Rule) <= room
                || room > 12 =>
            {
                titles.name.to_owned()
            }
            _ => initials(titles.name),
        };
        let end = canvas.left(line, &name, titles.name_style);
        line.take_left(end - line.x);

        let count = format!(" {} ", titles.count);
        let style = canvas.palette.text;
        if titles.count.is_empty() {
            return line;
        }
        if canvas.width(&count) <= line.width {
            line.width -= canvas.right(line, &count, style).width;
        } else if self == Self::Box {
            canvas.right(bottom_line(area), &count, style);
        }
        line
    }
}

/// A box's lower border, between its corners.
pub fn bottom_line(mut area: Rect) -> Rect {
    area.take_bottom(1).padded(1)
}

fn draw_label(canvas: &mut Canvas, mut area: Rect, titles: &Titles<'_>) -> Rect {
    canvas.left(area.take_left(4), &initials(titles.name), titles.name_style);
    let held = titles.count.split('/').next().unwrap_or_default();
    canvas.right(area.take_left(2), held, canvas.palette.quiet);
    Rect::ZERO
}

/// `P1` for `Player 1`, `Nor` for `North`.
fn initials(name: &str) -> String {
    let digits: String = name.chars().filter(char::is_ascii_digit).collect();
    let letters = if digits.is_empty() && name.is_ascii() {
        3
    } else {
        1
    };
    name.chars().take(letters).collect::<String>() + &digits
}
