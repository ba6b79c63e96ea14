//! Figures as bars of what was seen, each with a mark at what is fair.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::audit::{Histogram, Report, Test};

use crate::text::{shortened, width};
use crate::tui::palette::Palette;

/// ` 26% `
const SHARE_WIDTH: usize = 6;
/// From this height on, an empty line parts the figures.
const ROOMY_HEIGHT: u16 = 24;
const BAR: &str = "▆";
const FAIR_MARK: &str = "┃";

pub struct FigureBars<'a> {
    pub report: &'a Report,
    /// It chooses the figures, their rows and their scale, so that two reports can be compared.
    pub model: &'a Report,
    pub palette: &'a Palette,
}

impl FigureBars<'_> {
    fn lines(&self, model: &Histogram, figure: &Histogram, area: Rect) -> Vec<Line<'static>> {
        let cells = usize::from(area.width);
        let palette = self.palette;
        let rows = figure.bars(model, area.height.saturating_sub(1).into());
        let label_width = rows.iter().map(|row| width(row.label)).max().unwrap_or(0);
        let track = cells.saturating_sub(label_width + SHARE_WIDTH + 2);

        let style = match self.report.failure_of(Test::Figure(figure.name)) {
            Some(_) => palette.bad,
            None => palette.partner,
        };
        let title = shortened(&palette.language().histogram(figure), cells);
        let mut lines = vec![Line::styled(title, palette.strong)];
        for row in rows {
            let [length, mark] = row.lengths(track);
            let numbers = format!(
                " {:>label_width$} {:3.0}% ",
                row.label,
                100.0 * row.shares[0]
            );
            let cell = |cell: usize| match cell {
                _ if cell == mark => Span::styled(FAIR_MARK, palette.accent),
                _ if cell < length => Span::styled(BAR, style),
                _ => Span::raw(" "),
            };
            let mut line = Line::styled(numbers, palette.text);
            line.extend((0..=track).map(cell));
            lines.push(line);
        }
        lines
    }
}

/// As many as fit, from the one with the most evidence. A long one loses its shortest bars.
impl Widget for FigureBars<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut text = Text::default();
        for model in self.model.figures_by_evidence() {
            let mut figures = self.report.figures.iter();
            let figure = figures.find(|figure| figure.name == model.name);
            let lines = self.lines(model, figure.unwrap_or(model), area);
            if text.height() == 0 || text.height() + lines.len() <= area.height.into() {
                text.extend(lines);
                text.extend((area.height >= ROOMY_HEIGHT).then(Line::default));
            }
        }
        text.render(area, buffer);
    }
}
