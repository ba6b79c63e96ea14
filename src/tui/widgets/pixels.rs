//! Drawing in pixels. A pixel is one column wide and half a row high, which is about square.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use crate::render::DisplayOptions;

pub const PIXELS_A_ROW: u16 = 2;

/// An area's size in pixels.
pub fn size_of(area: Rect) -> Size {
    Size::new(area.width, area.height.saturating_mul(PIXELS_A_ROW))
}

/// Gives each pixel of the area the colour that `colour_at` has for it, counting from the area's
/// corner. A pixel without one keeps its background. Where there are no half blocks, a cell takes
/// the colour of its upper pixel.
pub fn paint(
    area: Rect,
    buffer: &mut Buffer,
    display: DisplayOptions,
    colour_at: impl Fn(Position) -> Option<Color>,
) {
    for place in area.intersection(buffer.area).positions() {
        let x = place.x - area.x;
        let y = (place.y - area.y) * PIXELS_A_ROW;
        let upper = colour_at(Position::new(x, y));
        let lower = if display.has_half_blocks() {
            colour_at(Position::new(x, y + 1))
        } else {
            upper
        };
        if upper.is_none() && lower.is_none() {
            continue;
        }
        let cell = &mut buffer[place];
        let was_lower = if cell.symbol() == "▄" {
            cell.fg
        } else {
            cell.bg
        };
        let upper = upper.unwrap_or(cell.bg);
        let lower = lower.unwrap_or(was_lower);
        // Only blanks and the lower half block, since fonts leave a gap above the others.
        if upper == lower {
            cell.set_symbol(" ").set_bg(upper);
        } else {
            cell.set_symbol("▄").set_bg(upper).set_fg(lower);
        }
        cell.modifier = Modifier::empty();
    }
}
