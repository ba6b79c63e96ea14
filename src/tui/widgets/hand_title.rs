//! A hand's name, its count and its notes. What does not fit whole is left out.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::geometry::cells;
use crate::i18n::{shortened, width};
use crate::tui::palette::Palette;

/// In less room than this, the start of a long name says no more than its initial.
const LEAST_SHORTENED_NAME: usize = 12;

pub struct HandTitle<'a> {
    pub name: &'a str,
    pub is_lit: bool,
    pub count: String,
    pub notes: &'a [Span<'static>],
    pub palette: &'a Palette,
}

impl HandTitle<'_> {
    fn name_in(&self, room: usize) -> Span<'static> {
        let name = match width(self.name) {
            needed if needed <= room => self.name.to_owned(),
            _ if room >= LEAST_SHORTENED_NAME => shortened(self.name, room),
            _ => initials(self.name),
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

    /// The name and then the items, going on in the next row where one is full. Also returns
    /// whether all of them found room.
    fn lines(&self, items: &[Span<'static>], area: Rect) -> (Vec<Line<'static>>, bool) {
        let room = usize::from(area.width);
        let name = self.name_in(room);
        let indent = if name.content.starts_with(' ') {
            " "
        } else {
            ""
        };
        let mut lines = Vec::new();
        let mut line = Line::from(name);
        let mut has_all = true;
        for item in items {
            let has_next_row = lines.len() + 1 < usize::from(area.height);
            if has_next_row && indent.len() + item.width() <= room {
                lines.push(line);
                line = Line::from(vec![Span::raw(indent), item.clone()]);
            } else if line.width() + 1 + item.width() <= room {
                line.extend([Span::raw(" "), item.clone()]);
                line.push_span(" ");
            } else {
                has_all = false;
            }
        }
        lines.push(line);
        (lines, has_all)
    }
}

impl Widget for HandTitle<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut items = vec![Span::styled(self.count.clone(), self.palette.quiet)];
        items.extend_from_slice(self.notes);
        // The cards show their own number, so the count gives way to the notes.
        let lines = match self.lines(&items, area) {
            (lines, true) => lines,
            (_, false) => self.lines(self.notes, area).0,
        };
        let spare_rows = area.height.saturating_sub(cells(lines.len()));
        let lower = Rect {
            y: area.y + spare_rows.div_ceil(2),
            ..area
        };
        Paragraph::new(lines).render(lower.intersection(area), buffer);
    }
}

/// `P1` for `Player 1`, `N` for `North`.
fn initials(name: &str) -> String {
    let first = name.chars().take(1).filter(|c| !c.is_ascii_digit());
    first
        .chain(name.chars().filter(char::is_ascii_digit))
        .collect()
}
