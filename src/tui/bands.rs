//! How the window is shared out, from the top down.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

pub struct Bands {
    pub header: Rect,
    /// Empty outside the lecture.
    pub caption: Rect,
    /// For the screen, and a dialog on top of it.
    pub body: Rect,
    pub footer: Rect,
}

impl Bands {
    pub fn of(window: Rect, caption_rows: u16) -> Self {
        let rows = [Length(1), Length(caption_rows), Fill(1), Length(1)];
        let [header, caption, body, footer] = Layout::vertical(rows).areas(window);
        Self {
            header,
            caption,
            body,
            footer,
        }
    }
}
