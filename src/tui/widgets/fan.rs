//! Where a hand's cards lie in their pane.

use ratatui::layout::{Rect, Size};

use super::tile::{BORDERED, Seen};
use crate::tui::paint::{Carve, cells};

/// A size of card, and how closely such cards may lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cut {
    pub face: Size,
    pub closest: u16,
}

impl Cut {
    pub const fn new(width: u16, height: u16, closest: u16) -> Self {
        Self {
            face: Size::new(width, height),
            closest,
        }
    }

    fn is_bordered(self) -> bool {
        self.face.height >= BORDERED.height
    }

    /// A strip card's last column only parts it from the next, so the last card does without.
    fn last_width(self) -> u16 {
        if self.face.height > 1 && self.face.width == 3 {
            2
        } else {
            self.face.width
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fan {
    /// The first card.
    first: Rect,
    /// From one card to the next, and from one row to the next.
    pitch: Size,
    per_row: u16,
    rows: u16,
    within: Rect,
}

impl Fan {
    /// `count` cards side by side, in as few rows as will hold them, and `most_rows` at most.
    pub fn across(within: Rect, count: usize, cut: Cut, most_rows: u16) -> Option<Self> {
        let (count, face) = (cells(count.max(1)), cut.face);
        let within = within.padded(u16::from(cut.is_bordered()));
        let fitting = within.width.checked_sub(cut.last_width())? / cut.closest + 1;
        let most_rows = most_rows.min(within.height / face.height);
        // A tall, narrow pane is better filled by loose rows than by a tight one.
        let is_loose = cut.is_bordered() && count > 7;
        let liked_rows = if is_loose {
            (2 * count).div_ceil(fitting).min(most_rows)
        } else {
            1
        };
        let rows = count.div_ceil(fitting).max(liked_rows);
        if rows > most_rows {
            return None;
        }
        let per_row = count.div_ceil(rows);
        let has_gaps = face.height > 1 && rows * (face.height + 1) <= within.height + 1;
        let across = within.width.saturating_sub(face.width) / (per_row - 1).max(1);
        let pitch = Size::new(
            across.clamp(cut.closest, face.width + 1),
            face.height + u16::from(has_gaps),
        );
        Some(Self::centred(within, face, pitch, per_row, rows))
    }

    /// `count` cards in one column, from the top.
    pub fn down(within: Rect, count: usize, face: Size) -> Option<Self> {
        let rows = cells(count.max(1));
        let closest = if face.height == 1 { 1 } else { 2 };
        let fits =
            within.width >= face.width && within.height >= face.height + (rows - 1) * closest;
        let loosest = within.height.saturating_sub(face.height) / (rows - 1).max(1);
        let pitch = Size::new(
            face.width + 1,
            loosest.clamp(closest, closest.max(face.height / 3)),
        );
        let mut fan = fits.then(|| Self::centred(within, face, pitch, 1, rows))?;
        fan.first.y = within.y;
        Some(fan)
    }

    fn centred(within: Rect, face: Size, pitch: Size, per_row: u16, rows: u16) -> Self {
        let whole = Size::new(
            face.width + (per_row - 1) * pitch.width,
            face.height + (rows - 1) * pitch.height,
        );
        let Rect { x, y, .. } = within.middle(whole);
        Self {
            first: Rect::new(x, y, face.width, face.height),
            pitch,
            per_row,
            rows,
            within,
        }
    }

    pub fn slot(&self, index: usize) -> Rect {
        let (row, column) = (cells(index) / self.per_row, cells(index) % self.per_row);
        let (x, y) = (
            self.first.x + column * self.pitch.width,
            self.first.y + row * self.pitch.height,
        );
        Rect { x, y, ..self.first }.intersection(self.within)
    }

    /// What is in sight of a card, in a hand of `count`.
    pub fn seen(&self, index: usize, count: usize) -> Seen {
        let per_row = usize::from(self.per_row);
        let has_neighbour = index + 1 < count && !(index + 1).is_multiple_of(per_row);
        if index + per_row < count && self.pitch.height < self.first.height {
            Seen::Top
        } else if self.has_strips() || (has_neighbour && self.pitch.width < self.first.width) {
            Seen::Left
        } else {
            Seen::Whole
        }
    }

    /// Whether cards touch, with a thin edge between them.
    pub fn has_strips(&self) -> bool {
        self.first.width == 3 && self.pitch.width == 3 && self.first.height > 1
    }

    /// Whether this card is shaded to tell it from its neighbours, as nothing else does.
    pub fn is_shaded(&self, index: usize) -> bool {
        let per_row = usize::from(self.per_row);
        let touch_across = self.pitch.width == self.first.width && !self.has_strips();
        let touch_down = self.rows > 1 && self.pitch.height == self.first.height;
        let parity = usize::from(touch_across) * (index % per_row)
            + usize::from(touch_down) * (index / per_row);
        self.first.height < BORDERED.height && parity % 2 == 1
    }

    pub fn has_gaps_under_rows(&self) -> bool {
        self.rows == 1 || self.pitch.height > self.first.height
    }
}
