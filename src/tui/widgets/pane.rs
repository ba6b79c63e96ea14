//! A titled pane. It differs from the table by its tone, or by a line where there are no tones.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use super::geometry::{below, last_row, row};
use super::pixels;
use crate::tui::palette::Palette;

/// From this size up, a screen's panes get margins.
const ROOMY_SCREEN: Size = Size::new(100, 28);
/// The columns between two panes.
pub const PANE_GAP: u16 = 2;

/// Two panes' places, from the left.
pub fn side_by_side(area: Rect, widths: [Constraint; 2]) -> [Rect; 2] {
    Layout::horizontal(widths).spacing(PANE_GAP).areas(area)
}

/// How much room panes spend on their edges.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Roomy,
    Tight,
}

impl Spacing {
    pub fn for_screen(area: Rect) -> Self {
        if area.width >= ROOMY_SCREEN.width && area.height >= ROOMY_SCREEN.height {
            Self::Roomy
        } else {
            Self::Tight
        }
    }

    /// What a screen leaves free at each side.
    pub fn outer(self) -> Margin {
        Margin::new(u16::from(self == Self::Roomy), 0)
    }

    /// What a pane leaves free inside its edges.
    pub fn inner(self) -> Margin {
        match self {
            Self::Roomy => Margin::new(2, 1),
            Self::Tight => Margin::new(1, 0),
        }
    }

    /// How many of a pane's rows are not its body.
    pub fn rows(self) -> u16 {
        1 + 2 * self.inner().vertical
    }

    pub fn header(self, pane: Rect) -> Rect {
        row(pane.inner(self.inner()), 0)
    }

    pub fn body(self, pane: Rect) -> Rect {
        below(pane.inner(self.inner()), 1)
    }
}

pub struct Pane<'a> {
    title: Line<'a>,
    /// At the other end of the title's row.
    note: Line<'a>,
    style: Style,
    spacing: Spacing,
    palette: &'a Palette,
}

impl<'a> Pane<'a> {
    pub fn new(title: impl Into<Line<'a>>, spacing: Spacing, palette: &'a Palette) -> Self {
        Self {
            title: title.into(),
            note: Line::default(),
            style: palette.hollow,
            spacing,
            palette,
        }
    }

    pub fn titled(title: &'a str, spacing: Spacing, palette: &'a Palette) -> Self {
        Self::new(Span::styled(title, palette.strong), spacing, palette)
    }

    pub fn note(mut self, note: impl Into<Line<'a>>) -> Self {
        self.note = note.into();
        self
    }

    pub fn dark(mut self) -> Self {
        self.style = self.palette.rail;
        self
    }

    /// The pane begins and ends in the middle of a row, so that panes need no row between them.
    fn render_half_edges(&self, area: Rect, buffer: &mut Buffer) {
        for (edge, outer_pixel) in [(row(area, 0), 0), (last_row(area), 1)] {
            pixels::paint(edge, buffer, self.palette.display, |pixel| {
                self.palette.ground.bg.filter(|_| pixel.y == outer_pixel)
            });
        }
    }
}

impl Widget for Pane<'_> {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        let palette = self.palette;
        let borders = match self.spacing {
            _ if palette.has_tones => Borders::NONE,
            Spacing::Roomy => Borders::ALL,
            Spacing::Tight => Borders::TOP,
        };
        Block::new()
            .style(self.style)
            .borders(borders)
            .border_type(BorderType::Rounded)
            .border_style(palette.line)
            .render(area, buffer);
        if palette.has_tones && self.spacing == Spacing::Roomy {
            self.render_half_edges(area, buffer);
        }
        let header = self.spacing.header(area);
        if borders == Borders::TOP {
            // Words stand clear of the line that they interrupt.
            buffer.set_style(header, Style::new().not_dim());
            self.title.push_span(" ");
            if self.note.width() > 0 {
                self.note.spans.insert(0, Span::raw(" "));
            }
        }
        if self.title.width() + self.note.width() <= usize::from(header.width) {
            self.note.right_aligned().render(header, buffer);
        }
        self.title.render(header, buffer);
    }
}
