//! Each test's verdict, and under them players' own figures.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use crate::audit::{Figure, Report, TestResult};
use crate::i18n::{Text, p_value, width};
use crate::look::charts::evidence;
use crate::tui::screens::Context;
use crate::tui::widgets::geometry::cells;

/// With its mark.
const NAME_WIDTH: u16 = 18;
const P_WIDTH: u16 = 5;
const LEAST_EVIDENCE_WIDTH: u16 = 4;
const SHARE_WIDTH: u16 = 6;

/// `unfailed` marks a test that has found nothing.
pub fn render(context: &mut Context, area: Rect, report: &Report, unfailed: Span<'static>) {
    let palette = context.palette;
    let language = context.language();
    let heading_rows = u16::from(area.height > cells(report.tests().len()));
    let [tests, figures] =
        Layout::vertical([Length(cells(report.tests().len()) + heading_rows), Fill(1)])
            .spacing(1)
            .areas(area);
    let room = area.width.saturating_sub(NAME_WIDTH + P_WIDTH + 2);
    let track = if room < LEAST_EVIDENCE_WIDTH { 0 } else { room };

    let row = |test: &TestResult| {
        let (mark, style) = if report.fails(test) {
            (Span::styled("✗", palette.bad), palette.bad)
        } else {
            (unfailed.clone(), palette.text)
        };
        let filled = (evidence(test.p(), report.threshold()) * f64::from(track)).round() as usize;
        let bar = [
            Span::styled("━".repeat(filled), mark.style),
            Span::styled("·".repeat(usize::from(track) - filled), palette.faint),
        ];
        Row::new([
            Line::from(vec![
                mark,
                Span::styled(format!(" {}", language.test(test.test)), style),
            ]),
            Line::styled(p_value(test.p()), style).right_aligned(),
            Line::from(bar.to_vec()),
        ])
    };
    let evidence_title =
        Some(language.text(Text::TitleEvidence)).filter(|title| cells(width(title)) <= track);
    let heading = [
        Line::default(),
        Line::from("p").right_aligned(),
        Line::from(evidence_title.unwrap_or_default()),
    ];
    let table = Table::new(report.tests().iter().map(row), [NAME_WIDTH, P_WIDTH, track]);
    context.draw(table.header(Row::new(heading).height(heading_rows)), tests);
    if figures.height > 1 && !report.figures.is_empty() {
        render_figures(context, figures, report);
    }
}

fn render_figures(context: &mut Context, area: Rect, report: &Report) {
    let language = context.language();
    let row = |name: String, seen: String, exact: String| {
        Row::new([
            Line::from(name),
            Line::from(seen).right_aligned(),
            Line::from(exact).right_aligned(),
        ])
    };
    let percent = |share: f64| format!("{:.2}%", share * 100.0);
    let figures = report
        .figures
        .iter()
        .filter(|row| !matches!(row.figure, Figure::Points(_)));
    let rows = figures.map(|figure| {
        row(
            language.figure(figure.figure),
            percent(figure.seen),
            percent(figure.exact),
        )
        .style(context.palette.text)
    });
    let title = |text| language.text(text).to_owned();
    let heading = row(
        String::new(),
        title(Text::TitleSeen),
        title(Text::TitleExact),
    );
    let table =
        Table::new(rows, [Fill(1), Length(SHARE_WIDTH), Length(SHARE_WIDTH)]).header(heading);
    context.draw(table, area);
}
