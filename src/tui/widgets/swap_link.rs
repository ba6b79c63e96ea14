//! The line that joins the two cards of a swap.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Fill, Widget};

use super::geometry::last_row;
use super::pool::PoolWidget;
use super::pool_grid::Indices;
use crate::text::Text;
use crate::tui::playhead::Phase;

/// Its name, and an index at each end.
const LEAST_NAMED_WIDTH: u16 = 11;

impl PoolWidget<'_> {
    /// The two indices, the lower number first, from the pick until their cards have changed places.
    fn link_ends(&self) -> Option<[usize; 2]> {
        let draw = self.draw.filter(|_| self.lit.is_none())?;
        let is_due = matches!(draw.moment.phase(), Phase::Pick | Phase::Swap);
        (is_due && draw.from != draw.to).then_some([draw.from.min(draw.to), draw.from.max(draw.to)])
    }

    /// The cell under the middle of a card, where its index stands.
    fn foot(&self, index: usize) -> Rect {
        let under = last_row(self.grid.block(index));
        Rect::new(under.x + under.width / 2, under.y, 1, 1)
    }

    /// Whether it takes the place of this index, which would make it hard to follow.
    pub(super) fn link_covers(&self, index: usize) -> bool {
        let has_indices = self.grid.style.indices == Indices::UnderEach;
        let passes = |ends: [usize; 2]| {
            !ends.contains(&index) && self.across(ends).intersects(self.foot(index))
        };
        has_indices && self.link_ends().is_some_and(passes)
    }

    /// Its long stretch. A single row of large cards has a row for it. Elsewhere it runs along the
    /// upper card's row of indices, up to the gap before the lower card.
    fn across(&self, ends: [usize; 2]) -> Rect {
        let [upper, lower] = ends.map(|index| self.foot(index));
        match self.grid.gaps(ends[1]) {
            _ if self.grid.is_slide() => upper.union(lower).offset(Offset::new(0, 1)),
            Some([gap, _]) if upper.y != lower.y => upper.union(Rect { x: gap.x, ..upper }),
            _ => upper.union(lower),
        }
    }

    /// It is drawn first, so that it runs behind the cards.
    pub(super) fn render_link(&self, buffer: &mut Buffer) {
        let Some(ends) = self.link_ends() else { return };
        let Some([gap, _]) = self.grid.gaps(ends[1]) else {
            return;
        };
        let style = self.palette.text;
        let mut draw =
            |glyph: &'static str, area| Fill::new(glyph).style(style).render(area, buffer);
        let across = self.across(ends);
        let [upper, lower] = ends.map(|index| self.foot(index));
        draw("─", across);
        if self.grid.is_slide() {
            let [left, right] = [upper, lower].map(|foot| foot.offset(Offset::new(0, 1)));
            draw("╰", left);
            draw("╯", right);
        } else if upper.y != lower.y {
            let [top, bottom] = [upper, lower].map(|foot| Rect { x: gap.x, ..foot });
            draw("─", bottom.union(lower));
            draw("│", top.union(bottom));
            draw(if upper.x < top.x { "╮" } else { "╭" }, top);
            draw("╰", bottom);
        }
        if across.width >= LEAST_NAMED_WIDTH && self.grid.style.indices == Indices::UnderEach {
            let name = self.palette.language().text(Text::PhaseSwap);
            let name = Span::styled(format!(" {name} "), self.palette.strong);
            name.into_centered_line().render(across, buffer);
        }
    }
}
