//! One card, at any size from a cell up.
//!
//! `CardWidget` lays the paper. On it, `indexed` draws a French or a tarot card with its `picture`,
//! `mahjong` a tile, `named` a card that has only its name, and `back` any card that lies face down.

mod art;
mod back;
mod indexed;
mod mahjong;
mod named;
mod picture;
mod tile;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
pub use tile::{Tile, Tone};

use super::geometry::{cells, holds, last_row, middle_row};
use super::pixels;
use crate::render::Printing;
use crate::render::colours::Colour;
use crate::text::width;
use crate::tui::palette::{Palette, is_solid};

/// The least size for a border, or for a margin round the back's pattern.
const FRAMED: Size = Size::new(5, 3);

#[derive(Clone, Copy)]
pub struct CardWidget<'a> {
    tile: Tile,
    tone: Tone,
    touches: bool,
    palette: &'a Palette,
}

impl<'a> CardWidget<'a> {
    pub fn new(tile: Tile, tone: Tone, palette: &'a Palette) -> Self {
        Self {
            tile,
            tone,
            touches: false,
            palette,
        }
    }

    /// A card that touches its neighbours keeps its edges clear.
    pub fn touching(self, touches: bool) -> Self {
        Self { touches, ..self }
    }

    /// Draws it at a place on its way, but within the area. Nothing lies beside a card in the air,
    /// so one that has only a name is as wide as that needs.
    pub fn render_in_flight(self, place: Rect, area: Rect, buffer: &mut Buffer) {
        let needed = match self.printing() {
            Some(Printing::Name(face)) => named::width_for_name(face, place.height),
            _ => None,
        };
        let width = place.width.max(needed.unwrap_or(0));
        let x = place.x.saturating_sub((width - place.width) / 2);
        self.render(Rect { x, width, ..place }.clamp(area), buffer);
    }

    /// `None` for a back or a frame.
    fn printing(self) -> Option<Printing<'a>> {
        Some(Printing::of(&self.palette.faces, self.tile.card()?))
    }

    fn style(self) -> Style {
        self.tile.style(self.tone, self.palette)
    }

    /// A spent card has no colours.
    fn colour(self, colour: Colour) -> Option<Color> {
        let colour = self.palette.colour(colour);
        colour.filter(|_| self.tone != Tone::Spent)
    }

    /// Colours the lower half of the card's last row.
    fn render_foot(self, colour: Colour, area: Rect, buffer: &mut Buffer) {
        let display = self.palette.display;
        let is_painted = |pixel: Position| pixel.y > 0 || !display.has_half_blocks();
        pixels::paint(last_row(area), buffer, display, |pixel| {
            self.colour(colour).filter(|_| is_painted(pixel))
        });
    }

    /// Whether a picture can be drawn pixel by pixel on its paper.
    fn has_pixels(self) -> bool {
        self.style().bg.is_some() && self.palette.display.has_half_blocks()
    }
}

impl Widget for CardWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut area = area.intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        let paper = self.tile.paper(self.tone, self.palette);
        Clear.render(area, buffer);
        // With its ink on the blanks too, a card takes fewer changes of colour to send.
        let fg = self.style().fg;
        buffer.set_style(area, Style { fg, ..paper });
        if !is_solid(paper) && holds(area.as_size(), FRAMED) {
            Block::bordered()
                .border_type(BorderType::Rounded)
                .render(area, buffer);
            area = area.inner(Margin::new(1, 1));
        }
        match self.tile {
            Tile::Back => self.render_back(area, buffer),
            Tile::Frame(frame) => {
                let label = Line::styled(frame.to_string(), self.style()).centered();
                label.render(middle_row(area), buffer);
            }
            Tile::Card(card) => match Printing::of(&self.palette.faces, card) {
                Printing::Indexed(card) => self.render_indexed(card, area, buffer),
                Printing::Tile(tile) => self.render_tile(tile, area, buffer),
                Printing::Name(face) => self.render_named(card, face, area, buffer),
            },
        }
    }
}

/// Writes at a place counted from the area's corner, as far as the area goes.
fn put(text: &str, place: Position, area: Rect, buffer: &mut Buffer, style: Style) {
    if place.x < area.width && place.y < area.height {
        let room = usize::from(area.width - place.x);
        buffer.set_stringn(area.x + place.x, area.y + place.y, text, room, style);
    }
}

/// Writes a line in the middle of one of the area's rows.
fn put_centred(text: &str, y: u16, area: Rect, buffer: &mut Buffer, style: Style) {
    let x = area.width.saturating_sub(cells(width(text))).div_ceil(2);
    put(text, Position::new(x, y), area, buffer, style);
}
