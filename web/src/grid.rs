//! How large a cell is, and how many a window has.

use card_table::program::{App, view};
use ratatui::layout::{Rect, Size};
use serde::{Deserialize, Serialize};

/// A cell's width in CSS pixels, which reads well at a desk.
const USUAL_CELL: f32 = 9.0;
const CELL_HEIGHT_IN_WIDTHS: u16 = 2;
/// A window with room for more cells gets larger ones, as a projector needs.
const AMPLE: Size = Size::new(150, 40);
/// A window with room for fewer gets smaller ones, as a phone needs.
const FEWEST: Size = Size::new(54, 23);

/// The room for the table, in the display's own pixels.
#[derive(Default, Deserialize)]
pub struct Window {
    width: u16,
    height: u16,
    pixel_ratio: f32,
}

/// A cell is a whole number of pixels wide, so that no seam shows between two.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
pub struct Grid {
    cell: u16,
    columns: u16,
    rows: u16,
}

impl Grid {
    /// The one with the largest cells in which the screen in sight fits.
    pub fn of(window: &Window, app: &App) -> Self {
        let height_in_widths = window.height / CELL_HEIGHT_IN_WIDTHS;
        let cell_for = |size: Size| (window.width / size.width).min(height_in_widths / size.height);
        let usual = (USUAL_CELL * window.pixel_ratio).round() as u16;
        let largest = usual.clamp(cell_for(AMPLE), cell_for(FEWEST)).max(1);
        let grid_of = |cell: u16| Self {
            cell,
            columns: window.width / cell,
            rows: height_in_widths / cell,
        };
        // Below half the size, its letters could not be read.
        let smallest = largest.div_ceil(2);
        let mut grids = (smallest..=largest).rev().map(grid_of);
        let fitting = grids.find(|grid| view::fits(app, grid.area()));
        fitting.unwrap_or(grid_of(largest))
    }

    /// With a row for the footer, which falls off the canvas: the page's buttons take its place.
    pub fn area(self) -> Rect {
        Rect::new(0, 0, self.columns, self.rows + 1)
    }
}
