//! The top of an oval table, and its rim.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, BorderType, Widget};

use super::pixels;
use crate::render::colours;
use crate::tui::palette::Palette;

/// The round ends take at most one part in this many of the width, which leaves room for cards.
const ROUNDNESS: f32 = 3.0;
/// In pixels. A little over one leaves no holes in the curves.
const THIN_RIM: f32 = 1.2;
/// A whole row, where there are no half blocks.
const THICK_RIM: f32 = 2.0;

pub fn render(area: Rect, buffer: &mut Buffer, palette: &Palette) {
    if !palette.has_tones {
        let outline = Block::bordered().border_type(BorderType::Rounded);
        outline.border_style(palette.line).render(area, buffer);
        return;
    }
    let size = pixels::size_of(area);
    let width = f32::from(size.width);
    let height = f32::from(size.height);
    let radius = height.min(width / ROUNDNESS) / 2.0;
    let rim = colours::RIM.at(palette.display.depth);
    let rim_pixels = if palette.display.has_half_blocks() {
        THIN_RIM
    } else {
        THICK_RIM
    };
    pixels::paint(area, buffer, palette.display, |pixel| {
        // How far the pixel's middle lies outside the rectangle that the corners are drawn round.
        let beyond = |place: u16, length: f32| {
            let from_middle = (f32::from(place) + 0.5 - length / 2.0).abs();
            (from_middle - (length / 2.0 - radius)).max(0.0)
        };
        let distance = beyond(pixel.x, width).hypot(beyond(pixel.y, height));
        if distance > radius {
            None
        } else if distance > radius - rim_pixels {
            Some(rim)
        } else {
            palette.hollow.bg
        }
    });
}
