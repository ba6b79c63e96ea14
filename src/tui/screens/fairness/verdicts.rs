//! Each test's verdict, and under them players' own figures.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::{Evidence, FairnessScreen};
use crate::audit::{Figure, FigureRow, Report, Test, TestResult};
use crate::dealing::Method;
use crate::render::charts::evidence;
use crate::render::p_value;
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::{cells, row, widest};

/// The longest name, with its two marks.
pub const LEAST_WIDTH: u16 = 27;
const P_WIDTH: u16 = 5;
const LEAST_EVIDENCE_WIDTH: u16 = 8;
const SHARE_WIDTH: u16 = 6;
/// A title, a heading and one figure.
const LEAST_FIGURE_ROWS: u16 = 3;

/// The word for a method: the wrong way, or the right one.
pub fn way(method: Method, palette: &Palette) -> Span<'static> {
    if method.is_fair() {
        palette.span(Text::TitleRight, palette.good)
    } else {
        palette.span(Text::TitleWrong, palette.bad)
    }
}

fn plain_name(test: Test) -> Text {
    match test {
        Test::CardHand => Text::PlainCardHand,
        Test::UnshuffledHand => Text::PlainUnshuffledHand,
        Test::CardPosition => Text::PlainCardPosition,
        Test::Neighbours => Text::PlainNeighbours,
        Test::SharedHand => Text::PlainSharedHand,
        Test::NextHand => Text::PlainNextHand,
        Test::NextPosition => Text::PlainNextPosition,
        Test::RisingSequences => Text::PlainRisingSequences,
        Test::Repeats => Text::PlainRepeats,
        Test::HandPatterns => Text::PlainHandPatterns,
        Test::HighCardPoints => Text::PlainHighCardPoints,
        Test::RocketsAndBombs => Text::PlainRocketsAndBombs,
    }
}

/// Each test has a mark for each map. As far as there is room, the chosen one's p-value follows,
/// and a bar for it.
pub fn render(context: &mut Context, area: Rect, screen: &FairnessScreen) {
    let palette = context.palette;
    let language = context.language();
    let Some(Evidence { report, .. }) = screen.samples().get(screen.chosen()) else {
        return;
    };
    let room = area.width.saturating_sub(LEAST_WIDTH);
    let evidence_width = room.saturating_sub(P_WIDTH + 2);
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
        let marks = screen
            .samples()
            .iter()
            .map(|sample| mark(&sample.report, test.test));
        let name = Line::from_iter(marks) + palette.span(plain_name(test.test), style);
        let share = evidence(test.p(), report.threshold());
        let filled = (share * f64::from(evidence_width)).round() as usize;
        let bar = Span::styled("━".repeat(filled), mark(report, test.test).style)
            + Span::styled(
                "·".repeat(usize::from(evidence_width) - filled),
                palette.faint,
            );
        let p = Line::styled(p_value(test.p()), style).right_aligned();
        Row::new([name, p, bar].into_iter().take(widths.len()))
    };

    let count = cells(report.tests().len());
    let heading_rows = u16::from(area.height > count);
    let [tests, figures] = Layout::vertical([Length(count + heading_rows), Fill(1)])
        .spacing(1)
        .areas(area);
    // The names stand in the order of the marks. The chosen one is gold, as its columns are.
    let mut names = screen
        .shufflings()
        .map(|shuffling| Span::raw(language.shuffling(shuffling)));
    names[screen.chosen()].style = palette.accent;
    let [first, second] = names;
    let heading = [
        first + Span::raw(" · ") + second,
        Line::styled("p", palette.accent).right_aligned(),
        palette.span(Text::TitleEvidence, palette.accent).into(),
    ];
    let heading = heading.into_iter().take(widths.len());
    let table = Table::new(report.tests().iter().map(row), widths.clone());
    context.draw(table.header(Row::new(heading).height(heading_rows)), tests);
    if figures.height >= LEAST_FIGURE_ROWS {
        render_figures(context, figures, report);
    }
}

fn render_figures(context: &mut Context, area: Rect, report: &Report) {
    let palette = context.palette;
    let language = context.language();
    let figures = report.figures.iter();
    let figures: Vec<&FigureRow> = figures
        .filter(|row| !matches!(row.figure, Figure::Points(_)))
        .collect();
    let title = match figures.first().map(|row| row.figure) {
        None => return,
        Some(Figure::Pattern(_)) => Text::TitlePatterns,
        Some(_) => Text::TitleSets,
    };
    let name = |row: &FigureRow| language.figure(row.figure);
    if widest(figures.iter().copied().map(name)) + 2 * (SHARE_WIDTH + 1) > area.width {
        return;
    }
    context.draw(palette.span(title, palette.strong), row(area, 0));

    let line = |name: String, seen: String, exact: String| {
        Row::new([
            Line::from(name),
            Line::from(seen).right_aligned(),
            Line::from(exact).right_aligned(),
        ])
    };
    let percent = |share: f64| format!("{:.2}%", share * 100.0);
    let row_of = |row: &FigureRow| line(name(row), percent(row.seen), percent(row.exact));
    let rows = figures.iter().map(|row| row_of(row).style(palette.text));
    let word = |text| language.text(text).to_owned();
    let heading = line(String::new(), word(Text::TitleSeen), word(Text::TitleExact));
    let table =
        Table::new(rows, [Fill(1), Length(SHARE_WIDTH), Length(SHARE_WIDTH)]).header(heading);
    let [_, under_title] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    context.draw(table, under_title);
}
