//! A hand's name, its count and its notes. What does not fit whole is left out.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::text::{shortened, width};
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::cells;

/// In less room than this, the start of a long name says no more than its initial.
const LEAST_SHORTENED_NAME: usize = 12;

pub struct HandTitle<'a> {
    pub name: &'a str,
    pub is_lit: bool,
    pub count: Option<String>,
    pub notes: &'a [Span<'static>],
    pub palette: &'a Palette,
}

struct Fitted {
    lines: Vec<Line<'static>>,
    has_every_item: bool,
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

    /// The name, and then each item: in a row of its own while rows last, and else after the last.
    fn fit(&self, items: &[Span<'static>], area: Rect) -> Fitted {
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
        Fitted {
            lines,
            has_every_item,
        }
    }
}

impl Widget for HandTitle<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let quiet = |count| Span::styled(count, self.palette.quiet);
        let count = self.count.clone().map(quiet);
        let items: Vec<Span> = count.into_iter().chain(self.notes.to_vec()).collect();
        let mut fitted = self.fit(&items, area);
        // The cards show their own number, so the count gives way to the notes.
        if !fitted.has_every_item {
            fitted = self.fit(self.notes, area);
        }
        let lines = fitted.lines;
        let spare_rows = area.height.saturating_sub(cells(lines.len()));
        let y = area.y + spare_rows.div_ceil(2);
        Paragraph::new(lines).render(Rect { y, ..area }.intersection(area), buffer);
    }
}

/// `P1` for `Player 1`, `N` for `North`.
fn initials(name: &str) -> String {
    let first = name.chars().take(1).filter(|c| !c.is_ascii_digit());
    first
        .chain(name.chars().filter(char::is_ascii_digit))
        .collect()
}
