//! A card at its place on the screen, and the edges that set it off from its neighbours.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Position, Rect, Size};
use ratatui::widgets::Widget;

use super::card::{CardWidget, Tile, Tone};
use super::geometry::last_row;
use super::pixels;
use crate::tui::palette::Palette;

#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Pool,
    Hand(usize),
}

#[derive(Clone, Copy)]
pub struct Spot {
    pub holder: Holder,
    pub tile: Tile,
    pub tone: Tone,
    pub area: Rect,
    /// Whether it takes half of the row under it, so as not to look square.
    pub is_squat: bool,
}

impl Spot {
    pub fn new(holder: Holder, tile: Tile, tone: Tone, area: Rect) -> Self {
        Self {
            holder,
            tile,
            tone,
            area,
            is_squat: false,
        }
    }

    /// For a card among others that may cover it.
    pub fn render(self, buffer: &mut Buffer, palette: &Palette) {
        CardWidget::new(self.tile, self.tone, palette).render(self.area, buffer);
        let Rect { x, y, .. } = self.area;
        let paper_at = |x: u16| buffer.cell((x, y)).map(|cell| cell.bg);
        if paper_at(x.saturating_sub(1)) == paper_at(x) {
            self.render_left_edge(1, buffer, palette);
        }
        self.lengthen(buffer.area, buffer, palette);
    }

    /// A hairline from this row down, wherever the card's face leaves its first column blank.
    pub fn render_left_edge(self, first_row: usize, buffer: &mut Buffer, palette: &Palette) {
        if self.area.height == 1 {
            return;
        }
        let column = self.area.resize(Size::new(1, self.area.height));
        for place in column.intersection(buffer.area).positions().skip(first_row) {
            if buffer[place].symbol() == " " {
                let hairline = palette.hairline.not_bold();
                buffer[place].set_symbol("▏").set_style(hairline);
            }
        }
    }

    /// Adds half a row of paper under a squat card, within the area.
    pub fn lengthen(self, area: Rect, buffer: &mut Buffer, palette: &Palette) {
        if self.is_squat && palette.has_tones && palette.display.has_half_blocks() {
            let below = last_row(self.area).offset(Offset::new(0, 1));
            let paper = self.tile.style(self.tone, palette).bg;
            let upper_half = |pixel: Position| paper.filter(|_| pixel.y == 0);
            pixels::paint(
                below.intersection(area),
                buffer,
                palette.display,
                upper_half,
            );
        }
    }
}
