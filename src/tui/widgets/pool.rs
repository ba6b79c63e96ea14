//! The pool: every card at its index, the edge of the live range, and a draw in motion.

use std::ops::Range;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Fill, Widget};

use super::card::{CardWidget, Tile, Tone};
use super::geometry::{arc, between, cells, last_row};
use super::pool_grid::{Indices, PoolGrid};
use super::spot::{Holder, Spot};
use crate::dealing::{Method, Step, Table};
use crate::tui::palette::Palette;
use crate::tui::playhead::{Moment, Phase};

/// How many rows two cards move aside to pass each other.
const PASSING_ROWS: f32 = 2.0;

/// The pool as it is after the latest step. The draw says how much of that step to hold back.
pub struct PoolWidget<'a> {
    pub tiles: Vec<Tile>,
    pub spent: Vec<bool>,
    /// The live range, and which end of it moves. `None` where it never shrinks.
    pub live: Option<(Range<usize>, End)>,
    pub draw: Option<Draw>,
    /// An index to point at, in place of the draw's marks.
    pub lit: Option<(usize, Tone)>,
    /// The indices whose cards are on their way there.
    pub absent: Vec<usize>,
    /// These are lit while they are live.
    pub helping: Vec<Tile>,
    pub grid: PoolGrid,
    pub palette: &'a Palette,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Front,
    Back,
}

/// A step, as far as it has been shown.
#[derive(Clone, Copy)]
pub struct Draw {
    /// Where the picked card lay.
    pub from: usize,
    /// Where it ends up.
    pub to: usize,
    pub moment: Moment,
}

impl Draw {
    /// Where the picked card and its partner lie at this moment.
    fn places(self) -> (usize, usize) {
        if self.moment.is_swapped() {
            (self.to, self.from)
        } else {
            (self.from, self.to)
        }
    }
}

impl<'a> PoolWidget<'a> {
    pub fn of_table(
        table: &Table,
        moment: Option<Moment>,
        grid: PoolGrid,
        palette: &'a Palette,
    ) -> Self {
        let end = match table.setup().options().method {
            Method::SwapToEnd | Method::OffByOne => Some(End::Back),
            Method::SwapToFront | Method::NaiveSwap => Some(End::Front),
            Method::Retry => None,
        };
        let draw = table.steps().last().zip(moment).map(|(step, moment)| Draw {
            from: step.index,
            to: step.resting_index(),
            moment,
        });
        Self {
            tiles: table.pool().iter().copied().map(Tile::Card).collect(),
            spent: (0..table.pool().len())
                .map(|index| table.is_dealt(index))
                .collect(),
            live: end.map(|end| (table.live(), end)),
            draw,
            lit: None,
            absent: Vec::new(),
            helping: Vec::new(),
            grid,
            palette,
        }
    }

    /// The cards leave a face-down pool from its end. It is in a known order at the start, so any
    /// true index would give a card away.
    pub fn turn_face_down(&mut self, table: &Table) {
        let size = self.tiles.len();
        let left = size - table.dealt();
        self.tiles.fill(Tile::Back);
        self.spent = (0..size).map(|index| index >= left).collect();
        self.live = Some((0..left, End::Back));
        let receiver = table.steps().last().and_then(Step::hand);
        self.draw = receiver.and(self.draw).map(|draw| Draw {
            from: left,
            to: left,
            ..draw
        });
    }

    /// The cards that have not been dealt.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        let spot = |index| {
            Spot::new(
                Holder::Pool,
                self.tiles[index],
                Tone::InPool,
                self.grid.card(index),
            )
        };
        self.spent.iter().positions(|&is_spent| !is_spent).map(spot)
    }

    /// How many tiles look live at this moment.
    pub fn left(&self) -> usize {
        (0..self.tiles.len())
            .filter(|&index| !self.looks_spent(index))
            .count()
    }

    fn looks_spent(&self, index: usize) -> bool {
        let is_held_back = |draw: Draw| draw.to == index && draw.moment.is_before_edge();
        self.spent[index] != self.draw.is_some_and(is_held_back)
    }

    /// The tile that lies at this index now, and its tone. Marks follow the tone.
    fn lying_at(&self, index: usize) -> (Tile, Tone) {
        let mut tile = self.tiles[index];
        let at_rest = |tile: Tile| match self.looks_spent(index) {
            true => Tone::Spent,
            false if self.helping.contains(&tile) => Tone::Helping,
            false => Tone::InPool,
        };
        let mut tone = at_rest(tile);
        if let Some(draw) = self.draw {
            let (picked, partner) = draw.places();
            if index == picked {
                tile = self.tiles[draw.to];
                tone = Tone::of_pick(draw.moment.phase());
            } else if index == partner {
                tile = self.tiles[draw.from];
                tone = Tone::Partner;
            }
        }
        match self.lit {
            Some((lit, tone)) if lit == index => (tile, tone),
            Some(_) => (tile, at_rest(tile)),
            None => (tile, tone),
        }
    }

    fn render_index(&self, index: usize, tone: Tone, buffer: &mut Buffer) {
        let palette = self.palette;
        let (under, beside, style) = match tone {
            Tone::Picked => ("▲", "▶", palette.accent),
            Tone::Partner => ("△", "›", palette.partner),
            Tone::Marked => ("×", "×", palette.bad),
            Tone::Helping => ("+", "+", palette.good),
            // Where a spent card cannot fade, it is ticked off.
            Tone::Spent if !palette.has_tones => ("✓", "", palette.faint),
            Tone::Spent => ("", "", palette.faint),
            Tone::Plain | Tone::Shaded | Tone::InPool => ("", "", palette.quiet),
        };
        if let Some(label) = self.grid.row_label(index) {
            let number = Line::styled(index.to_string(), palette.quiet);
            number.right_aligned().render(label, buffer);
        }
        if self.grid.style.indices == Indices::UnderEach {
            let text = Line::styled(format!("{under}{index}"), style);
            let mut area = last_row(self.grid.block(index));
            let needed = cells(text.width());
            area.x = (area.x + (area.width + 1).saturating_sub(needed) / 2)
                .min(area.right().saturating_sub(needed));
            area.width = needed;
            text.render(area, buffer);
        } else if let Some([before, _]) = self.grid.gaps(index).filter(|_| !beside.is_empty()) {
            Line::styled(beside, style).render(before, buffer);
        }
    }

    /// Where the edge of the live range stands at this moment.
    fn edge(&self) -> Option<Rect> {
        let (live, end) = self.live.as_ref()?;
        let passing = self.draw.and_then(|draw| {
            let shrunk = draw.moment.progress(Phase::Shrink);
            let grown = draw.moment.progress(Phase::Grow);
            let rightwards = match end {
                End::Front => shrunk,
                End::Back if grown < 1.0 => grown,
                End::Back => 1.0 - shrunk,
            };
            (shrunk.min(grown) < 1.0).then_some((draw.to, rightwards))
        });
        // The card that the edge is at, and how far across it.
        let (index, rightwards) = passing.unwrap_or(match end {
            End::Front if live.is_empty() => (live.end - 1, 1.0),
            End::Back if !live.is_empty() => (live.end - 1, 1.0),
            End::Front | End::Back => (live.start, 0.0),
        });
        let [before, after] = self.grid.gaps(index)?;
        Some(between(before, after, rightwards))
    }

    fn render_edge(&self, buffer: &mut Buffer) {
        let palette = self.palette;
        let Some(edge) = self.edge() else { return };
        // A solid bar would run together with the picked card.
        let picked = self.draw.map(|draw| self.grid.card(draw.places().0));
        let touches_picked =
            picked.is_some_and(|card| card.outer(Margin::new(1, 0)).intersects(edge));
        let style = match palette.picked_paper.bg {
            Some(gold) if !touches_picked => Style::new().fg(gold).bg(gold),
            _ => palette.accent,
        };
        Fill::new("┃").style(style).render(edge, buffer);
        // While the naive swap shuffles, its `k` is not at the edge.
        let only_shuffles = self
            .draw
            .is_some_and(|draw| draw.moment.phases.last() == Some(&Phase::Swap));
        if self.grid.is_slide() && !only_shuffles {
            let name = match self.live {
                Some((_, End::Back)) => format!("n = {}", self.left()),
                _ => format!("k = {}", self.tiles.len() - self.left()),
            };
            let width = cells(name.len());
            let x = edge.x.saturating_sub(width / 2);
            let above = Rect::new(x, edge.y.saturating_sub(1), width, 1);
            Line::styled(name, palette.accent).render(above.clamp(buffer.area), buffer);
        }
    }

    fn render_swap(&self, draw: Draw, progress: f32, area: Rect, buffer: &mut Buffer) {
        let from = self.grid.card(draw.from);
        let to = self.grid.card(draw.to);
        let lift = if from.y == to.y {
            PASSING_ROWS.min(from.height.into())
        } else {
            0.0
        };
        if from != to {
            let partner = CardWidget::new(self.tiles[draw.from], Tone::Partner, self.palette);
            partner.render_in_flight(arc(to, from, progress, -lift), area, buffer);
        }
        let picked = CardWidget::new(self.tiles[draw.to], Tone::Picked, self.palette);
        picked.render_in_flight(arc(from, to, progress, lift), area, buffer);
    }
}

/// Cards in flight stay within the area.
impl Widget for &PoolWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let swapping = self
            .draw
            .and_then(|draw| Some((draw, draw.moment.during(Phase::Swap)?)));
        self.render_link(buffer);
        for index in 0..self.tiles.len() {
            let (tile, mut tone) = self.lying_at(index);
            if !self.link_covers(index) {
                self.render_index(index, tone, buffer);
            }
            let is_shaded = self.grid.is_shaded(index) && self.palette.display.has_colour();
            if tone == Tone::InPool && is_shaded {
                tone = Tone::Shaded;
            }
            let is_swapping =
                swapping.is_some_and(|(draw, _)| [draw.from, draw.to].contains(&index));
            if !is_swapping && !self.absent.contains(&index) {
                let place = self.grid.card(index).intersection(area);
                CardWidget::new(tile, tone, self.palette).render(place, buffer);
            }
        }
        self.render_edge(buffer);
        if let Some((draw, progress)) = swapping {
            self.render_swap(draw, progress, area, buffer);
        }
    }
}
