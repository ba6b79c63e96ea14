//! A hand's name, its count and its notes. What does not fit whole is left out.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::HandWidget;
use crate::text::{shortened, width};
use crate::tui::widgets::fan::Spread;
use crate::tui::widgets::geometry::{below, cells};

/// In less room than this, the start of a long name says no more than its initial.
const LEAST_SHORTENED_NAME: usize = 12;

impl HandWidget<'_> {
    pub(super) fn render_title(&self, buffer: &mut Buffer) {
        let area = self.place.title;
        let landed = self.landed().count();
        let mut items = self.notes.clone();
        // A bridge hand is always 13 cards, and its title has more to say.
        let is_by_suit = matches!(self.place.fan.spread, Spread::BySuit | Spread::Diagram);
        if !is_by_suit || landed != self.size {
            let count = format!("{landed}/{}", self.size);
            items.insert(0, Span::styled(count, self.palette.quiet));
        }
        let (mut lines, has_every_item) = self.title_lines(&items, area);
        // The cards show their own number, so the count gives way to the notes.
        if !has_every_item {
            (lines, _) = self.title_lines(&self.notes, area);
        }
        let spare_rows = area.height.saturating_sub(cells(lines.len()));
        Paragraph::new(lines).render(below(area, spare_rows.div_ceil(2)), buffer);
    }

    fn name_in(&self, room: usize) -> Span<'static> {
        let whole = self.palette.language().name(self.hand.name());
        let name = match width(&whole) {
            needed if needed <= room => whole,
            _ if room >= LEAST_SHORTENED_NAME => shortened(&whole, room),
            _ => initials(&whole),
        };
        let style = if self.is_lit {
            self.palette.selected
        } else {
            self.palette.strong
        };
        match room.saturating_sub(width(&name)) {
            0 | 1 => Span::styled(name, style),
            _ => Span::styled(format!(" {name} "), style),
        }
    }

    /// The name, and then each item: in a row of its own while rows last, and else after the last.
    /// Also returns whether every item found room.
    fn title_lines(&self, items: &[Span<'static>], area: Rect) -> (Vec<Line<'static>>, bool) {
        let room = usize::from(area.width);
        let name = self.name_in(room);
        let is_padded = name.content.starts_with(' ');
        let indent = if is_padded { " " } else { "" };
        let mut lines = Vec::new();
        let mut line = Line::from(name);
        let mut has_every_item = true;
        for item in items {
            let has_next_row = lines.len() + 1 < usize::from(area.height);
            if has_next_row && indent.len() + item.width() <= room {
                lines.push(line);
                line = Line::from(vec![Span::raw(indent), item.clone()]);
            } else if line.width() + 1 + item.width() <= room {
                line.extend([Span::raw(" "), item.clone()]);
                line.push_span(" ");
            } else {
                has_every_item = false;
            }
        }
        lines.push(line);
        (lines, has_every_item)
    }
}

/// `P1` for `Player 1`, `N` for `North`.
pub fn initials(name: &str) -> String {
    let first = name.chars().take(1).filter(|c| !c.is_ascii_digit());
    first
        .chain(name.chars().filter(char::is_ascii_digit))
        .collect()
}
