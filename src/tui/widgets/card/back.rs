//! The back of a card: a lattice round a gold diamond, inside a pale rim. A small back has only
//! the diamond.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::widgets::{Fill, Widget};

use super::{CardWidget, FRAMED, Tone, put_centred};
use crate::render::colours::{BACK, BACK_PATTERN, Colour, GOLD};
use crate::tui::card_sizes::LEAST_PICTURE_FACE;
use crate::tui::widgets::geometry::holds;
use crate::tui::widgets::pixels;

/// From one line of the lattice to the next, in pixels.
const LATTICE_PITCH: u16 = 4;
/// The diamond reaches out from the middle by the card's width divided by this.
const DIAMOND_DIVISOR: u16 = 4;

impl CardWidget<'_> {
    pub(super) fn render_back(self, area: Rect, buffer: &mut Buffer) {
        if !self.has_pixels() || self.tone == Tone::Spent {
            self.shade_back(area, buffer);
        } else if holds(area.as_size(), LEAST_PICTURE_FACE) {
            self.paint_back(area, buffer);
        } else {
            let is_lit = matches!(self.tone, Tone::Picked | Tone::Partner);
            let ink = self.palette.ink(if is_lit { BACK } else { GOLD });
            put_centred("◆", (area.height - 1) / 2, area, buffer, ink);
        }
    }

    fn paint_back(self, area: Rect, buffer: &mut Buffer) {
        let size = pixels::size_of(area);
        // The rim is the card's paper, so that a picked card is still seen to be gold.
        let rim = self.tone.paper(self.palette).bg;
        let inside = Rect::from(size).inner(Margin::new(1, 1));
        pixels::paint(area, buffer, self.palette.display, |pixel| {
            match inside.contains(pixel) {
                true => self.palette.colour(pattern_at(pixel, size)),
                false => rim,
            }
        });
    }

    /// For a spent card, and for a terminal that cannot draw pixels.
    fn shade_back(self, mut area: Rect, buffer: &mut Buffer) {
        if holds(area.as_size(), FRAMED) {
            area = area.inner(Margin::new(1, u16::from(area.height > FRAMED.height)));
        }
        Fill::new("░").style(self.style()).render(area, buffer);
    }
}

/// The pattern is the same to the left and the right, and either way up.
fn pattern_at(pixel: Position, size: Size) -> Colour {
    let from_middle = |place: u16, length: u16| (2 * place + 1).abs_diff(length) / 2;
    let x = from_middle(pixel.x, size.width);
    let y = from_middle(pixel.y, size.height);
    let diamond = (size.width - 1) / DIAMOND_DIVISOR;
    let is_on_lattice = [x + y, x.abs_diff(y)]
        .iter()
        .any(|line| line.is_multiple_of(LATTICE_PITCH));
    match x + y {
        distance if distance <= diamond => GOLD,
        distance if distance > diamond + 1 && is_on_lattice => BACK_PATTERN,
        _ => BACK,
    }
}
