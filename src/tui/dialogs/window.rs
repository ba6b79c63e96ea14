//! The frame round a dialog.

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::widgets::geometry::middle;

/// What the border and its padding add to the room inside.
pub const FRAME: Size = Size::new(4, 2);

/// Draws a window with this much room in the middle of `area`, and returns the room.
pub fn open(context: &mut Context, area: Rect, title: Text, room: Size) -> Rect {
    let palette = context.palette;
    let title = format!(" {} ", context.language().text(title));
    // A window may lie over any pane, so no tone would be sure to set it off.
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(palette.accent.not_bold())
        .title(Span::styled(title, palette.accent))
        .padding(Padding::horizontal(1))
        .style(palette.rail);
    let width = room.width.saturating_add(FRAME.width);
    let height = room.height.saturating_add(FRAME.height);
    let outline = middle(area, Size::new(width, height));
    let inside = block.inner(outline);
    context.draw(Clear, outline);
    context.draw(block, outline);
    context.hotspots.add(outline, Action::Nothing);
    inside
}
