//! Each test's verdict, and under them players' own figures.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::sampler::Evidence;
use super::{FairnessScreen, figure_bars};
use crate::audit::{Report, Test, TestResult};
use crate::dealing::Method;
use crate::i18n::say;
use crate::render::p_value;
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::cells;

/// The longest name, with its two marks.
pub const LEAST_WIDTH: u16 = 27;
const P_WIDTH: u16 = 5;
const LEAST_EVIDENCE_WIDTH: u16 = 8;

/// A name, and a few of its values.
const LEAST_FIGURE_ROWS: u16 = 4;

/// The word for a method: the wrong way, or the right one.
pub fn way(method: Method, palette: &Palette) -> Span<'static> {
    if method.is_fair() {
        palette.span(Text::TitleRight, palette.good)
    } else {
        palette.span(Text::TitleWrong, palette.bad)
    }
}

/// Each test has a mark for each map. As far as there is room, the chosen one's p-value follows,
/// and a bar for it.
pub fn render(context: &mut Context, area: Rect, screen: &FairnessScreen) {
    let palette = context.palette;
    let language = context.language();
    let samples = &screen.samples;
    let deals = samples.first().map_or(0, |sample| sample.report.deals());
    let deals = Span::styled(say!(language, DealCount, count = deals), palette.accent);
    context.draw(context.pane(Text::TitleTests).note(deals).dark(), area);
    let area = context.spacing.body(area);

    let Some(Evidence { report, .. }) = samples.get(screen.chosen()) else {
        return;
    };
    let room = area.width.saturating_sub(LEAST_WIDTH);
    let evidence_width = room.saturating_sub(P_WIDTH + 2);
    // A column that gets no width is left out.
    let mut widths = vec![LEAST_WIDTH];
    widths.extend((room > P_WIDTH).then_some(P_WIDTH));
    widths.extend((evidence_width >= LEAST_EVIDENCE_WIDTH).then_some(evidence_width));

    let mark = |report: &Report, test: Test| match report.failure_of(test) {
        Some(_) => Span::styled("✗ ", palette.bad),
        None if screen.is_complete() => Span::styled("✓ ", palette.good),
        None => Span::styled("· ", palette.text),
    };
    let row = |test: &TestResult| {
        let style = if report.fails(test) {
            palette.bad
        } else {
            palette.text
        };
        let marks = samples.iter().map(|sample| mark(&sample.report, test.test));
        let [_, plain_name] = language.test(test.test, report);
        let name = Line::from_iter(marks) + Span::styled(plain_name, style);
        let filled = (report.evidence(test) * f64::from(evidence_width)).round() as usize;
        let bar = Span::styled("━".repeat(filled), mark(report, test.test).style)
            + Span::styled(
                "·".repeat(usize::from(evidence_width) - filled),
                palette.faint,
            );
        let p = Line::styled(p_value(test.p()), style).right_aligned();
        Row::new([name, p, bar])
    };

    let shown = report.strongest_of_each_test();
    let count = cells(shown.len());
    let heading_rows = u16::from(area.height > count);
    let [tests, figures] = Layout::vertical([Length(count + heading_rows), Fill(1)])
        .spacing(1)
        .areas(area);
    // The names stand in the order of the marks. The chosen one is gold, as its columns are.
    let mut names = screen.names(language).map(Span::raw);
    names[screen.chosen()].style = palette.accent;
    let [first, second] = names;
    let heading = [
        first + Span::raw(" · ") + second,
        Line::styled("p", palette.accent).right_aligned(),
        palette.span(Text::TitleEvidence, palette.accent).into(),
    ];
    let table = Table::new(shown.into_iter().map(row), widths);
    context.draw(table.header(Row::new(heading).height(heading_rows)), tests);
    if figures.height >= LEAST_FIGURE_ROWS && !screen.shows_figures() {
        figure_bars::render(context, figures, report, report);
    }
}
