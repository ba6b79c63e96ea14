//! How the window is shared out, from the top down.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

pub const HEADER_ROWS: u16 = 1;

pub struct Bands {
    /// For the header, or for a slide's words.
    pub top: Rect,
    /// For the screen, and a dialog on top of it.
    pub body: Rect,
    pub footer: Rect,
}

impl Bands {
    pub fn of(window: Rect, top_rows: u16) -> Self {
        let rows = [Length(top_rows), Fill(1), Length(1)];
        let [top, body, footer] = Layout::vertical(rows).areas(window);
        Self { top, body, footer }
    }
}
