//! Where a pool's cards lie.

use ratatui::layout::{Rect, Size};

use super::seating::label_width;
use crate::cli::Charset;
use crate::tui::paint::{Carve, cells};

/// A size of card in the pool, and what stands round it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PoolStyle {
    face: Size,
    gap: u16,
    pub indices: Indices,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Indices {
    /// Under every card, on a row that also takes the marks.
    UnderEach,
    /// At the start of each row.
    ByRow,
    None,
}

const ROW_LABEL: u16 = 3;

/// The most rows that a pool's pane may take without crowding what lies under it.
pub fn most_pool_rows(screen: Rect) -> u16 {
    screen.height * 12 / 25
}

impl PoolStyle {
    /// From the largest down.
    pub fn all(charset: Charset) -> [Self; 6] {
        let label = label_width(charset);
        let style = |width, height, gap, indices| Self {
            face: Size::new(width, height),
            gap,
            indices,
        };
        [
            style(7, 5, 1, Indices::UnderEach),
            style(5, 4, 1, Indices::UnderEach),
            style(3, 2, 1, Indices::UnderEach),
            style(label, 1, 1, Indices::UnderEach),
            style(label, 1, 1, Indices::ByRow),
            style(label, 1, 0, Indices::ByRow),
        ]
    }

    /// For a pool that is watched as a whole, where no sentence names an index.
    pub fn without_indices(charset: Charset) -> [Self; 2] {
        let style = |width, gap| Self {
            face: Size::new(width, 1),
            gap,
            indices: Indices::None,
        };
        [style(label_width(charset), 1), style(1, 0)]
    }

    /// The rows that `count` cards take at this width.
    pub fn height(self, count: usize, width: u16) -> Option<u16> {
        Some(self.rows(count, width)? * self.row_height())
    }

    pub fn place(self, count: usize, area: Rect) -> Option<PoolGrid> {
        let rows = self.rows(count, area.width)?;
        let per_row = cells(count).div_ceil(rows);
        let closest = self.face.width + self.gap;
        let pitch =
            ((area.width - self.margin()) / per_row).min(closest + self.gap * (closest / 3).min(2));
        let whole = Size::new(self.margin() + per_row * pitch, rows * self.row_height());
        let Rect { x, y, .. } = area.middle(whole);
        let first = Rect::new(x + self.margin(), y, self.face.width, self.face.height);
        Some(PoolGrid {
            style: self,
            first,
            pitch,
            per_row,
        })
    }

    fn rows(self, count: usize, width: u16) -> Option<u16> {
        let fitting = width.checked_sub(self.margin())? / (self.face.width + self.gap);
        (fitting > 0).then(|| cells(count).div_ceil(fitting))
    }

    fn row_height(self) -> u16 {
        self.face.height + u16::from(self.indices == Indices::UnderEach)
    }

    /// Before the first card: a row's label, and a gap for the edge of the live range.
    fn margin(self) -> u16 {
        self.gap
            + if self.indices == Indices::ByRow {
                ROW_LABEL
            } else {
                0
            }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct PoolGrid {
    pub style: PoolStyle,
    first: Rect,
    pitch: u16,
    per_row: u16,
}

impl PoolGrid {
    pub fn cell(&self, index: usize) -> Rect {
        let (row, column) = (cells(index) / self.per_row, cells(index) % self.per_row);
        Rect {
            x: self.first.x + column * self.pitch,
            y: self.first.y + row * self.style.row_height(),
            ..self.first
        }
    }

    /// A card with the row under it.
    pub fn block(&self, index: usize) -> Rect {
        Rect {
            height: self.style.row_height(),
            ..self.cell(index)
        }
    }

    /// Where the row's label goes, if this card starts a row that has one.
    pub fn row_label(&self, index: usize) -> Option<Rect> {
        let has_label =
            self.style.indices == Indices::ByRow && cells(index).is_multiple_of(self.per_row);
        has_label.then(|| {
            Rect::new(
                self.first.x - self.style.margin(),
                self.cell(index).y,
                ROW_LABEL,
                1,
            )
        })
    }

    /// The columns just before and just after a card. Where cards touch, those are their own
    /// first columns, which most leave blank.
    pub fn gaps(&self, index: usize) -> Option<[Rect; 2]> {
        let block = self.block(index);
        (block.width > 1).then(|| {
            [block.x - self.style.gap, block.right()].map(|x| Rect {
                x,
                width: 1,
                ..block
            })
        })
    }

    /// Whether this card is shaded to tell it from neighbours that it touches.
    pub fn is_shaded(&self, index: usize) -> bool {
        let (row, column) = (cells(index) / self.per_row, cells(index) % self.per_row);
        let touch_down = self.style.indices != Indices::UnderEach;
        (u16::from(touch_down) * row + u16::from(self.style.gap == 0) * column) % 2 == 1
    }
}
