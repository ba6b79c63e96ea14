//! Where a hand's cards lie in their tray.

use ratatui::layout::{Rect, Size};

use super::card::{Lie, Tile};
use super::geometry::cells;

/// At this pitch a ten or a joker needs one column more than its neighbours.
pub const TIGHT_PITCH: u16 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spread {
    /// Side by side, this many to a row.
    Across {
        per_row: usize,
    },
    Down,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fan {
    pub face: Size,
    /// From one card to the next.
    pub pitch: u16,
    pub spread: Spread,
}

/// One card's place.
pub struct Slot {
    pub whole: Rect,
    /// What its neighbour leaves in sight.
    pub seen: Rect,
    pub lie: Lie,
    /// Whether it touches the card before it in its row or column.
    pub touches: bool,
}

impl Fan {
    /// The tray for `count` cards, of which `wide` at most have a wide index.
    pub fn tray(self, count: usize, wide: usize) -> Size {
        let count = count.max(1);
        match self.spread {
            Spread::Down => Size::new(
                self.face.width,
                self.face.height + cells(count - 1) * self.pitch,
            ),
            Spread::Across { per_row } => {
                let covered = count.min(per_row) - 1;
                let extra = if self.pitch == TIGHT_PITCH {
                    wide.min(covered)
                } else {
                    0
                };
                let width = self.face.width + cells(covered) * self.pitch + cells(extra);
                Size::new(width, cells(count.div_ceil(per_row)) * self.face.height)
            }
        }
    }

    pub fn slots(self, tiles: &[Tile], tray: Rect) -> Vec<Slot> {
        let mut next = tray.resize(self.face);
        let mut slots = Vec::new();
        for (index, &tile) in tiles.iter().enumerate() {
            let whole = next;
            let mut seen = whole;
            let is_last = index + 1 == tiles.len();
            let (lie, touches) = match self.spread {
                Spread::Down => {
                    next.y += self.pitch;
                    if !is_last {
                        seen.height = self.pitch;
                    }
                    (
                        if is_last {
                            Lie::OnTop
                        } else {
                            Lie::CoveredBelow
                        },
                        index > 0,
                    )
                }
                Spread::Across { per_row } => {
                    let step =
                        self.pitch + u16::from(self.pitch == TIGHT_PITCH && tile.has_wide_index());
                    let ends_row = (index + 1).is_multiple_of(per_row);
                    next.x += step;
                    if ends_row {
                        next.x = tray.x;
                        next.y += self.face.height;
                    }
                    let is_apart = self.pitch > self.face.width;
                    let lie = match () {
                        () if is_apart => Lie::Alone,
                        () if is_last || ends_row => Lie::OnTop,
                        () => Lie::CoveredAtRight,
                    };
                    if lie == Lie::CoveredAtRight {
                        seen.width = step;
                    }
                    (lie, !is_apart && !index.is_multiple_of(per_row))
                }
            };
            slots.push(Slot {
                whole,
                seen: seen.intersection(tray),
                lie,
                touches,
            });
        }
        slots
    }
}
