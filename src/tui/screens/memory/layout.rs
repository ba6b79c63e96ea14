//! Shares the screen out between the requests, the pool, the two maps and the page tables.

use ratatui::layout::Rect;

use super::FRAMES;
use crate::cli::Charset;
use crate::tui::paint::Carve;
use crate::tui::widgets::chrome::Chrome;
use crate::tui::widgets::pool_grid::{PoolGrid, PoolStyle};
use crate::tui::widgets::sentence;

/// From this width up, the requests get a column of their own.
const WIDE: u16 = 110;

pub struct MemoryLayout {
    pub chrome: Chrome,
    pub requests: Rect,
    pub pool: Rect,
    pub grid: PoolGrid,
    pub sentence: Rect,
    pub maps: [Rect; 2],
    pub tables: Rect,
}

impl MemoryLayout {
    pub fn fit(mut area: Rect) -> Option<Self> {
        let chrome = Chrome::for_screen(area);
        let requests = if area.width >= WIDE {
            area.take_right(20.max(area.width / 7))
        } else {
            area.take_top(1)
        };
        let width = chrome.inside(area).width;
        // Frames are numbers, which are narrow in every terminal.
        let (style, rows) = PoolStyle::all(Charset::Unicode)
            .into_iter()
            .find_map(|style| {
                let rows = style.height(FRAMES, width)?;
                (rows <= 2.max(area.height.saturating_sub(10) / 5)).then_some((style, rows))
            })?;
        let pool = area.take_top(rows + chrome.rows());
        let grid = style.place(FRAMES, chrome.inside(pool))?;
        let sentence = area.take_top(sentence::ROWS).padded(1);
        let map_rows = ((area.height * 2 / 7).min(11)).max(chrome.rows() + 1);
        let maps = [area.take_top(map_rows), area.take_top(map_rows)];
        Some(Self {
            chrome,
            requests,
            pool,
            grid,
            sentence,
            maps,
            tables: area,
        })
    }
}
