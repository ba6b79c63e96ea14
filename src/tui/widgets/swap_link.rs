//! The line that joins the two cards of a swap.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Borders, Fill, Widget};

use super::geometry::last_row;
use super::pool_grid::PoolGrid;
use crate::text::Text;
use crate::tui::palette::Palette;

/// It is drawn first, so that it runs behind the cards and their indices.
pub struct SwapLink<'a> {
    /// Two different indices.
    pub ends: [usize; 2],
    pub grid: PoolGrid,
    pub palette: &'a Palette,
}

impl SwapLink<'_> {
    /// The cell under the middle of a card, where its index stands.
    fn foot(&self, index: usize) -> Rect {
        let under = last_row(self.grid.block(index));
        Rect::new(under.x + under.width / 2, under.y, 1, 1)
    }

    /// A single row of large cards has room for a bracket with its name.
    fn render_bracket(&self, buffer: &mut Buffer) {
        let [one, other] = self.ends.map(|index| self.foot(index));
        let bracket = one.union(other).offset(Offset::new(0, 1));
        Block::new()
            .borders(Borders::LEFT | Borders::BOTTOM | Borders::RIGHT)
            .border_type(BorderType::Rounded)
            .border_style(self.palette.text)
            .render(bracket, buffer);
        let word = self.palette.language().text(Text::PhaseSwap);
        let word = Line::styled(format!(" {word} "), self.palette.text);
        word.centered().render(bracket, buffer);
    }

    /// Along the upper card's row of indices, and down the gap before the lower card.
    fn render_line(&self, buffer: &mut Buffer) {
        let [one, other] = self.ends;
        let upper = self.foot(one.min(other));
        let lower = self.foot(one.max(other));
        let Some([gap, _]) = self.grid.gaps(one.max(other)) else {
            return;
        };
        let mut draw = |glyph: &'static str, area: Rect| {
            let line = Fill::new(glyph).style(self.palette.accent);
            line.render(area, buffer);
        };
        if upper.y == lower.y {
            return draw("─", upper.union(lower));
        }
        let [top, bottom] = [upper, lower].map(|foot| Rect { x: gap.x, ..foot });
        draw("─", upper.union(top));
        draw("─", bottom.union(lower));
        draw("│", top.union(bottom));
        draw(if upper.x < top.x { "╮" } else { "╭" }, top);
        draw("╰", bottom);
    }
}

impl Widget for SwapLink<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        if self.grid.is_slide() {
            self.render_bracket(buffer);
        } else {
            self.render_line(buffer);
        }
    }
}
