//! Figures as bars of what was seen, each with a mark at what is fair.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use crate::audit::{Histogram, Report, Test};

use crate::text::{shortened, width};
use crate::tui::context::Context;
use crate::tui::palette::Palette;

/// ` 26% `
const SHARE_WIDTH: usize = 6;
/// From this height on, an empty line parts the figures.
const ROOMY_HEIGHT: u16 = 24;
const BAR: &str = "▆";
const FAIR_MARK: &str = "┃";

/// As many as fit, from the one with the most evidence. A long one loses its shortest bars.
///
/// `model` chooses the figures, their rows and their scale, so that two reports can be compared.
pub fn render(context: &mut Context, area: Rect, report: &Report, model: &Report) {
    let mut text = Text::default();
    for model in model.figures_by_evidence() {
        let lines = lines(report, model, area, context.palette);
        if text.height() == 0 || text.height() + lines.len() <= area.height.into() {
            text.extend(lines);
            text.extend((area.height >= ROOMY_HEIGHT).then(Line::default));
        }
    }
    context.draw(text, area);
}

fn lines(report: &Report, model: &Histogram, area: Rect, palette: &Palette) -> Vec<Line<'static>> {
    let own = report.figures.iter().find(|own| own.name == model.name);
    let figure = own.unwrap_or(model);
    let cells = usize::from(area.width);
    let rows = figure.bars(model, area.height.saturating_sub(1).into());
    let label_width = rows.iter().map(|row| width(row.label)).max().unwrap_or(0);
    let track = cells.saturating_sub(label_width + SHARE_WIDTH + 2);

    let style = match report.failure_of(Test::Figure(figure.name)) {
        Some(_) => palette.bad,
        None => palette.partner,
    };
    let title = shortened(&palette.language().histogram(figure), cells);
    let mut lines = vec![Line::styled(title, palette.strong)];
    for row in rows {
        let numbers = format!(
            " {:>label_width$} {:3.0}% ",
            row.label,
            100.0 * row.shares[0]
        );
        let mark = Span::styled(FAIR_MARK, palette.accent);
        let mut line = Line::styled(numbers, palette.text);
        line.extend(row.cells(track, Span::styled(BAR, style), mark, Span::raw(" ")));
        lines.push(line);
    }
    lines
}
