//! Where each card of a pool lies.

use ratatui::layout::{Rect, Size};

use super::geometry::{cells, middle};
use crate::tui::card_sizes::CardSizes;

/// It needs the free row that a hand has under it, and the pool has its index there.
const FLAT_FACE: Size = Size::new(4, 2);
/// Cards this tall are a lecture slide, which has room for the edge's name and the swap's bracket.
const SLIDE_HEIGHT: u16 = 5;
/// Cards this wide leave room on both sides of the edge.
const WIDE_GAP_FACE: u16 = 25;
const WIDE_GAP: u16 = 3;
const SLIDE_ROWS_ABOVE: u16 = 1;
const SLIDE_ROWS_BELOW: u16 = 1;
/// A larger pool may shrink to a cell a card, since no ordinary window has room for its labels.
const MOST_LABELS: usize = 150;
const ONE_CELL: Size = Size::new(1, 1);
/// Three digits and a gap.
const ROW_LABEL_WIDTH: u16 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Indices {
    UnderEach,
    AtRowStart,
    None,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PoolStyle {
    pub face: Size,
    pub gap: u16,
    pub indices: Indices,
}

impl PoolStyle {
    /// The styles that show every index, from the largest down.
    pub fn with_indices(sizes: CardSizes) -> impl Iterator<Item = Self> {
        let faces = sizes
            .whole()
            .filter(|&face| face != FLAT_FACE)
            .chain([sizes.label]);
        faces.map(|face| Self {
            face,
            gap: if face.width >= WIDE_GAP_FACE {
                WIDE_GAP
            } else {
                1
            },
            indices: Indices::UnderEach,
        })
    }

    /// The styles for so many cards on a crowded screen, from the largest down.
    pub fn dense(sizes: CardSizes, cards: usize) -> impl Iterator<Item = Self> {
        let ways = [
            (sizes.label, 1, Indices::AtRowStart),
            (sizes.label, 1, Indices::None),
            (sizes.label, 0, Indices::None),
        ];
        let of_shoe = (cards > MOST_LABELS).then_some((ONE_CELL, 0, Indices::None));
        ways.into_iter()
            .chain(of_shoe)
            .map(|(face, gap, indices)| Self { face, gap, indices })
    }

    /// From the largest down.
    pub fn all(sizes: CardSizes, cards: usize) -> impl Iterator<Item = Self> {
        Self::with_indices(sizes).chain(Self::dense(sizes, cards))
    }

    fn pitch(self) -> Size {
        let index_rows = u16::from(self.indices == Indices::UnderEach);
        Size::new(self.face.width + self.gap, self.face.height + index_rows)
    }

    fn indent(self) -> u16 {
        match self.indices {
            Indices::AtRowStart => ROW_LABEL_WIDTH,
            _ => 0,
        }
    }

    /// How this many cards lie in this width, unless not even one fits.
    pub fn grid(self, count: usize, width: u16) -> Option<PoolGrid> {
        let fitting = (width + self.gap).checked_sub(self.indent())? / self.pitch().width;
        let rows = cells(count).div_ceil(fitting.max(1));
        let grid = PoolGrid {
            style: self,
            columns: cells(count).div_ceil(rows.max(1)).max(1),
            rows,
            first: Rect::ZERO,
        };
        (fitting > 0).then_some(grid)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct PoolGrid {
    pub style: PoolStyle,
    columns: u16,
    pub rows: u16,
    /// The card at index 0.
    first: Rect,
}

/// The pool's pane, and the code or the odds that go with it.
#[derive(Clone, Copy)]
pub struct PoolLayout {
    pub pane: Rect,
    pub grid: PoolGrid,
    /// Empty where there is no room for it.
    pub gauge: Rect,
    /// These two take turns.
    pub code: Option<Rect>,
    pub odds: Option<Rect>,
}

impl PoolGrid {
    pub fn is_slide(self) -> bool {
        self.rows == 1 && self.style.face.height >= SLIDE_HEIGHT
    }

    pub fn size(self) -> Size {
        let pitch = self.style.pitch();
        let extra_rows = u16::from(self.is_slide()) * (SLIDE_ROWS_ABOVE + SLIDE_ROWS_BELOW);
        let width = self.style.indent() + self.columns * pitch.width - self.style.gap;
        let card_rows = self.rows.saturating_mul(pitch.height);
        Size::new(width, card_rows.saturating_add(extra_rows))
    }

    pub fn centred_in(mut self, area: Rect) -> Self {
        self.first = middle(area, self.size()).resize(self.style.face);
        self.first.x += self.style.indent();
        if self.is_slide() {
            self.first.y += SLIDE_ROWS_ABOVE;
        }
        self
    }

    pub fn card(self, index: usize) -> Rect {
        let pitch = self.style.pitch();
        let mut card = self.first;
        card.x += cells(index) % self.columns * pitch.width;
        card.y += cells(index) / self.columns * pitch.height;
        card
    }

    /// A card with its index.
    pub fn block(self, index: usize) -> Rect {
        let size = Size::new(self.style.face.width, self.style.pitch().height);
        self.card(index).resize(size)
    }

    /// The columns in the middle of the gaps before and after a card, if cards have gaps.
    pub fn gaps(self, index: usize) -> Option<[Rect; 2]> {
        let block = self.block(index);
        let gap = self.style.gap;
        let before = block.x.saturating_sub(gap.div_ceil(2));
        let after = block.right() + gap / 2;
        let column = |x| Rect::new(x, block.y, 1, block.height);
        (gap > 0).then(|| [before, after].map(column))
    }

    /// Where this index is written if it begins a row, in a style that writes only those.
    pub fn row_label(self, index: usize) -> Option<Rect> {
        let card = self.card(index);
        let is_labelled = self.style.indices == Indices::AtRowStart && card.x == self.first.x;
        is_labelled.then(|| Rect::new(card.x - ROW_LABEL_WIDTH, card.y, ROW_LABEL_WIDTH - 1, 1))
    }

    /// Whether this card is shaded to tell it from neighbours that it touches.
    pub fn is_shaded(self, index: usize) -> bool {
        let column = if self.style.gap == 0 {
            cells(index) % self.columns
        } else {
            0
        };
        let row = cells(index) / self.columns;
        self.style.indices != Indices::UnderEach && (row + column) % 2 == 1
    }
}
