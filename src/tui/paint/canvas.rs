//! One frame, as views draw it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{Palette, cells};
use crate::cli::{Charset, Look};
use crate::i18n::{Language, is_unprintable};
use crate::tui::action::Action;

/// The symbol of the cell under a wide character's right half.
const COVERED: &str = "";

/// Views write Unicode; the canvas swaps in what this terminal can draw, and clips at its edges.
pub struct Canvas {
    pub look: Look,
    pub palette: Palette,
    /// Where typing goes, which is where an input method shows its window.
    pub cursor: Option<Position>,
    buffer: Buffer,
    hotspots: Vec<(Rect, Action)>,
}

impl Canvas {
    pub fn new(size: Size, look: Look) -> Self {
        let palette = Palette::of(look);
        let buffer = Buffer::empty(Rect::from(size));
        let mut canvas = Self {
            look,
            palette,
            cursor: None,
            buffer,
            hotspots: Vec::new(),
        };
        canvas.fill(canvas.area(), palette.ground);
        canvas
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    pub fn is_blank(&self, place: Position) -> bool {
        self.buffer
            .cell(place)
            .is_some_and(|cell| cell.symbol() == " ")
    }

    pub fn language(&self) -> Language {
        self.look.language
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.hotspots.push((area, action));
    }

    /// The action of whatever was drawn last at this place.
    pub fn action_at(&self, place: Position) -> Option<Action> {
        self.hotspots
            .iter()
            .rev()
            .find(|(area, _)| area.contains(place))
            .map(|&(_, action)| action)
    }

    pub fn width(&self, text: &str) -> u16 {
        if text.is_ascii() {
            return cells(text.len());
        }
        cells(
            text.graphemes(true)
                .map(|grapheme| usize::from(self.shape(grapheme, &mut [0; 4]).1))
                .sum(),
        )
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        self.tile(area, " ", Style::new().bg(Color::Reset).patch(style));
    }

    /// Repeats a one-cell glyph all over the area.
    pub fn tile(&mut self, area: Rect, glyph: &str, style: Style) {
        let scratch = &mut [0; 4];
        let (glyph, _) = self.shape(glyph, scratch);
        for place in area.intersection(self.area()).positions() {
            self.set(place.x, place.y, glyph, style);
        }
    }

    /// Returns the column after the text.
    pub fn text(&mut self, mut x: u16, y: u16, text: &str, style: Style) -> u16 {
        for grapheme in text.graphemes(true) {
            let scratch = &mut [0; 4];
            let (glyph, width) = self.shape(grapheme, scratch);
            let end = x.saturating_add(width);
            if width > 0 && end <= self.area().width && y < self.area().height {
                self.set(x, y, glyph, style);
                (x + 1..end).for_each(|x| self.set(x, y, COVERED, style));
            }
            x = end;
        }
        x
    }

    /// On the area's first row, cut to its width. Returns the column after the text.
    pub fn left(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        self.place(area, text, style, |_| 0).right()
    }

    pub fn right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        self.place(area, text, style, |spare| spare)
    }

    pub fn centre(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        self.place(area, text, style, |spare| spare / 2)
    }

    /// The text, or as much of it as fits with an ellipsis.
    pub fn shorten(&self, text: &str, room: u16) -> String {
        let mut used = 0;
        let mut kept = 0;
        for (start, grapheme) in text.grapheme_indices(true) {
            used += self.width(grapheme);
            if used > room {
                return if room == 0 {
                    String::new()
                } else {
                    format!("{}…", &text[..kept])
                };
            }
            if used < room {
                kept = start + grapheme.len();
            }
        }
        text.to_owned()
    }

    /// A rounded border on the area's outermost cells.
    pub fn border(&mut self, area: Rect, style: Style) {
        if area.width < 2 || area.height < 2 {
            return;
        }
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        for y in [area.y, bottom] {
            self.tile(
                Rect {
                    y,
                    height: 1,
                    ..area
                },
                "─",
                style,
            );
        }
        for (x, top_corner, bottom_corner) in [(area.x, "╭", "╰"), (right, "╮", "╯")] {
            self.tile(
                Rect {
                    x,
                    width: 1,
                    ..area
                },
                "│",
                style,
            );
            self.text(x, area.y, top_corner, style);
            self.text(x, bottom, bottom_corner, style);
        }
    }

    fn place(&mut self, area: Rect, text: &str, style: Style, indent: fn(u16) -> u16) -> Rect {
        let text = self.shorten(text, if area.height == 0 { 0 } else { area.width });
        let width = self.width(&text);
        let x = area.x + indent(area.width.saturating_sub(width));
        self.text(x, area.y, &text, style);
        Rect::new(x, area.y, width, 1)
    }

    /// What is written for a grapheme, and how many cells it takes.
    fn shape<'a>(&self, grapheme: &'a str, scratch: &'a mut [u8; 4]) -> (&'a str, u16) {
        let first = grapheme.chars().next().unwrap_or(' ');
        let written = match first {
            '\u{a0}' => ' ',
            _ if is_unprintable(first) => '?',
            _ => self.look.glyph(first),
        };
        let is_replaced = written != first || self.look.is_pure_ascii();
        let glyph = if is_replaced {
            written.encode_utf8(scratch)
        } else {
            grapheme
        };
        let width = if self.look.charset == Charset::WideSymbols {
            glyph.width_cjk()
        } else {
            glyph.width()
        };
        (glyph, cells(width))
    }

    fn set(&mut self, x: u16, y: u16, glyph: &str, style: Style) {
        // Half of a wide character cannot be shown, so the other half goes too.
        if glyph != COVERED {
            let mut start = x;
            while start > 0 && self.buffer[(start, y)].symbol() == COVERED {
                start -= 1;
                if self.buffer[(start, y)].symbol() != COVERED {
                    (start..x).for_each(|x| _ = self.buffer[(x, y)].set_symbol(" "));
                    break;
                }
            }
        }
        for next in x + 1..self.area().width {
            if self.buffer[(next, y)].symbol() != COVERED {
                break;
            }
            self.buffer[(next, y)].set_symbol(" ");
        }
        let cell = &mut self.buffer[(x, y)];
        (cell.fg, cell.modifier) = (Color::Reset, Modifier::empty());
        cell.set_symbol(glyph).set_style(style);
    }
}

#[cfg(test)]
impl Canvas {
    /// The frame's characters, a line a row.
    pub fn plain_text(&self) -> String {
        let row = |row: Rect| {
            row.positions()
                .map(|place| self.buffer[place].symbol())
                .collect::<String>()
        };
        self.area()
            .rows()
            .map(|area| row(area).trim_end().to_owned() + "\n")
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_covers_half_of_a_wide_character_keeps_its_own_edge() {
        let cases = [(2, "地│ │ 牌"), (3, "地 │ │牌"), (1, " │ │底牌")];
        for (x, expected) in cases {
            let mut canvas = Canvas::new(Size::new(8, 1), Look::default());
            canvas.text(0, 0, "地主底牌", Style::new());
            canvas.text(x, 0, "│ │", Style::new());
            assert_eq!(canvas.plain_text().trim_end(), expected);
        }
    }

    #[test]
    fn a_wide_character_may_cover_halves_of_two_others() {
        let mut canvas = Canvas::new(Size::new(5, 1), Look::default());
        canvas.text(0, 0, "地主牌", Style::new());
        canvas.text(1, 0, "王", Style::new());
        assert_eq!(canvas.plain_text(), " 王\n");
    }

    #[test]
    fn shortening_counts_cells() {
        let canvas = Canvas::new(Size::ZERO, Look::default());
        let shortened = [0, 1, 4, 5, 6].map(|room| canvas.shorten("斗地主", room));
        assert_eq!(shortened, ["", "…", "斗…", "斗地…", "斗地主"]);
    }
}
