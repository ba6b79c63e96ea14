//! The pool: every card at its index, the edge of the live range, and a draw in motion.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::pool_grid::{Indices, PoolGrid};
use super::tile::{Seen, Tile, Tone};
use crate::dealing::{Method, Table};
use crate::tui::paint::{Canvas, Carve, arc, between, share};
use crate::tui::playhead::{Moment, Phase};

/// The pool as it is after the latest step. The motion says how much of that step to hold back.
pub struct PoolView {
    pub tiles: Vec<Tile>,
    pub spent: Vec<bool>,
    /// The live range, and which end of it moves. `None` where it never shrinks.
    pub live: Option<(Range<usize>, End)>,
    pub motion: Option<PoolMotion>,
    /// An index to point at, in place of the motion's marks.
    pub lit: Option<(usize, Tone)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Front,
    Back,
}

#[derive(Clone, Copy)]
pub struct PoolMotion {
    pub picked: usize,
    pub partner: Option<usize>,
    pub moment: Moment,
}

impl PoolMotion {
    /// Where the picked tile ends up.
    pub fn resting(self) -> usize {
        self.partner.unwrap_or(self.picked)
    }
}

impl PoolView {
    pub fn of_table(table: &Table, moment: Option<Moment>) -> Self {
        let end = match table.setup().options().method {
            Method::SwapToEnd | Method::OffByOne => Some(End::Back),
            Method::SwapToFront | Method::NaiveSwap => Some(End::Front),
            Method::Retry => None,
        };
        Self {
            tiles: table.pool().iter().copied().map(Tile::Card).collect(),
            spent: (0..table.pool().len())
                .map(|index| table.is_dealt(index))
                .collect(),
            live: end.map(|end| (table.live(), end)),
            motion: table
                .steps()
                .last()
                .zip(moment)
                .map(|(step, moment)| PoolMotion {
                    picked: step.index,
                    partner: step.swap.map(|swap| swap.index),
                    moment,
                }),
            lit: None,
        }
    }

    /// How many tiles look live at this moment.
    pub fn left(&self) -> usize {
        (0..self.tiles.len())
            .filter(|&index| !self.looks_spent(index))
            .count()
    }

    /// Draw this after the pool's neighbours, since a travelling card may pass over them.
    pub fn draw(&self, canvas: &mut Canvas, grid: &PoolGrid) {
        for index in 0..self.tiles.len() {
            if let Some((tile, tone)) = self.lying_at(index) {
                let tone = if tone == Tone::Plain && grid.is_shaded(index) {
                    Tone::Shaded
                } else {
                    tone
                };
                tile.draw(canvas, grid.cell(index), tone, Seen::Whole);
            }
            if let Some(label) = grid.row_label(index) {
                canvas.right(label, &index.to_string(), canvas.palette.quiet);
            }
            self.draw_index(canvas, grid, index);
        }
        self.draw_edge(canvas, grid);
        self.draw_swap(canvas, grid);
    }

    /// The share that is still live.
    pub fn draw_gauge(&self, canvas: &mut Canvas, mut area: Rect) {
        let live = area.take_left(share(
            area.width,
            self.left() as f64,
            self.tiles.len() as f64,
        ));
        canvas.tile(live, "━", canvas.palette.accent);
        canvas.tile(area, "─", canvas.palette.line);
    }

    fn looks_spent(&self, index: usize) -> bool {
        let is_held_back =
            |motion: PoolMotion| motion.resting() == index && motion.moment.is_before_edge();
        self.spent[index] != self.motion.is_some_and(is_held_back)
    }

    /// `None` while the tile of this index is in the air.
    fn lying_at(&self, index: usize) -> Option<(Tile, Tone)> {
        let tone = match self.lit {
            Some((lit, tone)) if lit == index => tone,
            _ if self.looks_spent(index) => Tone::Spent,
            _ => Tone::Plain,
        };
        let at_rest = Some((self.tiles[index], tone));
        let is_involved = |motion: &PoolMotion| index == motion.picked || index == motion.resting();
        let Some(motion) = self.motion.filter(is_involved) else {
            return at_rest;
        };
        let PoolMotion { picked, moment, .. } = motion;
        match moment.phase() {
            Phase::Miss => Some((self.tiles[index], Tone::Wasted)),
            Phase::Swap if moment.during(Phase::Swap).is_some() => None,
            _ if moment.progress(Phase::Swap) == 0.0 && index == picked => {
                Some((self.tiles[motion.resting()], Tone::Picked))
            }
            _ if moment.progress(Phase::Swap) == 0.0 => Some((self.tiles[picked], Tone::Partner)),
            Phase::HandOver => at_rest,
            Phase::Grow if moment.is_over() => at_rest,
            _ => Some((
                self.tiles[index],
                if index == motion.resting() {
                    Tone::Picked
                } else {
                    Tone::Partner
                },
            )),
        }
    }

    fn draw_index(&self, canvas: &mut Canvas, grid: &PoolGrid, index: usize) {
        let palette = canvas.palette;
        let motion = self.motion.filter(|_| self.lit.is_none());
        let mark = match motion {
            _ if self.lit == Some((index, Tone::Wasted)) => Some(("×", "×", palette.bad)),
            _ if self.lit == Some((index, Tone::Picked)) => Some(("▲", "▶", palette.accent)),
            Some(motion) if motion.picked == index && motion.moment.phase() == Phase::Miss => {
                Some(("×", "×", palette.bad))
            }
            Some(motion) if motion.picked == index => Some(("▲", "▶", palette.accent)),
            Some(motion) if motion.partner == Some(index) => {
                Some(("△", "›", palette.second_accent))
            }
            _ => None,
        };
        if grid.style.indices != Indices::UnderEach {
            if let (Some((_, beside, style)), Some([before, _])) = (mark, grid.gaps(index))
                && canvas.is_blank(before.as_position())
            {
                canvas.tile(before, beside, on_ground(canvas, style));
            }
            return;
        }
        let row = grid.block(index).take_bottom(1);
        let (text, style) = match mark {
            Some((under, _, style)) => (format!("{under}{index}"), style),
            None if self.looks_spent(index) && index >= 100 && row.width < 4 => {
                (index.to_string(), palette.faint)
            }
            None if self.looks_spent(index) => (format!("✓{index}"), palette.faint),
            None => (index.to_string(), palette.quiet),
        };
        let indent = row.width.saturating_sub(canvas.width(&text)).div_ceil(2);
        canvas.text(row.x + indent, row.y, &text, style);
    }

    fn draw_edge(&self, canvas: &mut Canvas, grid: &PoolGrid) {
        let Some((live, end)) = &self.live else {
            return;
        };
        let passing = self.motion.and_then(|motion| {
            let (shrunk, grown) = (
                motion.moment.progress(Phase::Shrink),
                motion.moment.progress(Phase::Grow),
            );
            let rightwards = if *end == End::Front {
                shrunk
            } else if grown < 1.0 {
                grown
            } else {
                1.0 - shrunk
            };
            (shrunk.min(grown) < 1.0).then_some((motion.resting(), rightwards))
        });
        // The card that the edge is at, and how far across it.
        let (index, rightwards) = passing.unwrap_or(match end {
            End::Front if live.is_empty() => (live.end - 1, 1.0),
            End::Back if !live.is_empty() => (live.end - 1, 1.0),
            End::Front | End::Back => (live.start, 0.0),
        });
        if let Some([before, after]) = grid.gaps(index) {
            let edge = between(before, after, rightwards);
            // In a dense pool, a mark or a rank has the first claim on a cell.
            if grid.style.indices == Indices::UnderEach || canvas.is_blank(edge.as_position()) {
                canvas.tile(edge, "┃", on_ground(canvas, canvas.palette.accent));
            }
        }
    }

    fn draw_swap(&self, canvas: &mut Canvas, grid: &PoolGrid) {
        let Some(motion) = self.motion else { return };
        let Some(progress) = motion.moment.during(Phase::Swap) else {
            return;
        };
        let (from, to) = (grid.cell(motion.picked), grid.cell(motion.resting()));
        let lift = if from.y == to.y {
            f32::from(from.height).min(2.0)
        } else {
            0.0
        };
        if from != to {
            self.tiles[motion.picked].draw(
                canvas,
                arc(to, from, progress, -lift),
                Tone::Partner,
                Seen::Whole,
            );
        }
        self.tiles[motion.resting()].draw(
            canvas,
            arc(from, to, progress, lift),
            Tone::Picked,
            Seen::Whole,
        );
    }
}

/// For a mark that may fall on a card.
fn on_ground(canvas: &Canvas, style: Style) -> Style {
    style.bg(canvas.palette.ground.bg.unwrap_or_default())
}
