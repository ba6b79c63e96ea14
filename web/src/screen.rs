//! How many cells a window has, and what the table draws in them.

use card_table::program::{App, Dialog, Hotspots, view};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use serde::{Deserialize, Serialize};

/// A cell's width in CSS pixels, which reads well at a desk. A cell is twice as high.
const USUAL_CELL: f32 = 9.0;
/// A window with room for more columns and rows than these gets larger cells, as a projector needs.
const AMPLE_COLUMNS: u16 = 150;
const AMPLE_ROWS: u16 = 40;
/// A window with room for fewer gets smaller ones, as a phone needs.
const FEWEST_COLUMNS: u16 = 54;
const FEWEST_ROWS: u16 = 23;

/// The room for the table, in the display's own pixels.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Window {
    width: u16,
    height: u16,
    pixel_ratio: f32,
}

/// A cell is a whole number of pixels wide, so that no seam shows between two.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Grid {
    cell: u16,
    columns: u16,
    rows: u16,
}

impl Grid {
    /// With a row for the footer, which is not shown: the page's buttons take its place.
    pub fn area(self) -> Rect {
        Rect::new(0, 0, self.columns, self.rows + 1)
    }
}

impl Window {
    /// The one with the largest cells in which the screen in sight fits.
    pub fn grid_for(&self, app: &App) -> Grid {
        let cell_for =
            |columns: u16, rows: u16| (self.width / columns).min(self.height / (2 * rows));
        let usual = (USUAL_CELL * self.pixel_ratio).round() as u16;
        let wanted = usual.max(cell_for(AMPLE_COLUMNS, AMPLE_ROWS));
        let largest = wanted.min(cell_for(FEWEST_COLUMNS, FEWEST_ROWS)).max(1);
        let grid_of = |cell: u16| Grid {
            cell,
            columns: self.width / cell,
            rows: self.height / (2 * cell),
        };
        let mut grids = (largest.div_ceil(2)..=largest).rev().map(grid_of);
        let fitting = grids.find(|grid| view::fits(app, grid.area()));
        fitting.unwrap_or(grid_of(largest))
    }
}

#[derive(Serialize)]
pub struct Screen {
    grid: Grid,
    runs: Vec<Run>,
    /// The column and the row, while a text box is open.
    caret: Option<(u16, u16)>,
}

/// Cells side by side that have one style.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Run {
    column: u16,
    row: u16,
    ink: String,
    paper: String,
    is_bold: bool,
    is_dim: bool,
    is_underlined: bool,
    /// A wide one is followed by an empty one.
    symbols: Vec<String>,
}

impl Screen {
    pub fn draw(app: &App, grid: Grid) -> (Self, Hotspots) {
        let area = grid.area();
        let Ok(mut terminal) = Terminal::new(TestBackend::new(area.width, area.height));
        let mut hotspots = Hotspots::default();
        let Ok(drawn) = terminal.draw(|frame| hotspots = view::render(frame, app));
        let mut runs: Vec<Run> = Vec::new();
        for row in 0..grid.rows {
            let mut style = None;
            let mut column = 0;
            while column < grid.columns {
                let cell = &drawn.buffer[(column, row)];
                if style.replace(cell.style()) != Some(cell.style()) {
                    runs.push(Run::starting_at(column, row, cell));
                }
                let width = cell.cell_width().max(1);
                if let Some(run) = runs.last_mut() {
                    run.symbols.push(cell.symbol().to_owned());
                    run.symbols.extend((1..width).map(|_| String::new()));
                }
                column += width;
            }
        }
        let has_box = matches!(app.dialog, Some(Dialog::Form(_)));
        let caret = has_box.then(|| terminal.backend().cursor_position().into());
        (Self { grid, runs, caret }, hotspots)
    }
}

impl Run {
    fn starting_at(column: u16, row: u16, cell: &Cell) -> Self {
        // The browser's own two colours stand for the terminal's.
        let in_css = |colour: Color, own: &str| match colour {
            Color::Reset => own.to_owned(),
            _ => colour.to_string(),
        };
        let mut ink = in_css(cell.fg, "CanvasText");
        let mut paper = in_css(cell.bg, "Canvas");
        if cell.modifier.contains(Modifier::REVERSED) {
            std::mem::swap(&mut ink, &mut paper);
        }
        Self {
            column,
            row,
            ink,
            paper,
            is_bold: cell.modifier.contains(Modifier::BOLD),
            is_dim: cell.modifier.contains(Modifier::DIM),
            is_underlined: cell.modifier.contains(Modifier::UNDERLINED),
            symbols: Vec::new(),
        }
    }
}
