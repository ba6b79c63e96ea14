//! Each test's verdict, and under them players' own figures.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::FairnessScreen;
use crate::audit::{Figure, FigureRow, Report, Test, TestResult};
use crate::dealing::{Method, Shuffling};
use crate::render::charts::evidence;
use crate::render::p_value;
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::{cells, row, widest};

/// The longest name, with its mark.
pub const LEAST_WIDTH: u16 = 25;
const P_WIDTH: u16 = 5;
/// The word for the right way or the wrong one, with a blank on each side.
const OTHER_WIDTH: u16 = 7;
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

/// What follows a test's name, as far as there is room.
#[derive(Clone, Copy)]
enum VerdictColumn<'a> {
    P,
    /// A bar in so many columns.
    Evidence(u16),
    /// The same test's verdict on the method that is compared.
    Other(Method, &'a Report),
}

impl VerdictColumn<'_> {
    fn width(self) -> u16 {
        match self {
            Self::P => P_WIDTH,
            Self::Other(..) => OTHER_WIDTH,
            Self::Evidence(width) => width,
        }
    }

    fn heading(self, palette: &Palette) -> Line<'static> {
        match self {
            Self::P => Line::from("p").right_aligned(),
            Self::Evidence(_) => Line::from(palette.language().text(Text::TitleEvidence)),
            Self::Other(method, _) => way(method, palette).into_centered_line(),
        }
    }
}

fn columns(other: VerdictColumn<'_>, width: u16) -> Vec<VerdictColumn<'_>> {
    let mut room = width.saturating_sub(LEAST_WIDTH);
    // Each column has a blank before it. The other method's has the first claim to the room.
    let other = Some(other).filter(|_| room > OTHER_WIDTH);
    if other.is_some() {
        room -= OTHER_WIDTH + 1;
    }
    let mut columns = Vec::new();
    if room > P_WIDTH {
        columns.push(VerdictColumn::P);
        room -= P_WIDTH + 1;
    }
    if room > LEAST_EVIDENCE_WIDTH {
        columns.push(VerdictColumn::Evidence(room - 1));
    }
    columns.extend(other);
    columns
}

pub fn render(context: &mut Context, area: Rect, screen: &FairnessScreen) {
    let palette = context.palette;
    let language = context.language();
    let ([chosen, other], [_, Shuffling::Method(method)]) = (screen.samples(), screen.shufflings())
    else {
        return;
    };
    let report = &chosen.report;
    let columns = columns(VerdictColumn::Other(method, &other.report), area.width);
    let mark = |report: &Report, test: &TestResult| match report.fails(test) {
        true => Span::styled("✗", palette.bad),
        false if screen.is_complete() => Span::styled("✓", palette.good),
        false => Span::styled("·", palette.text),
    };
    let row = |test: &TestResult| {
        let style = if report.fails(test) {
            palette.bad
        } else {
            palette.text
        };
        let name = format!(" {}", language.text(plain_name(test.test)));
        let mut row = vec![mark(report, test) + Span::styled(name, style)];
        row.extend(columns.iter().map(|&column| match column {
            VerdictColumn::P => Line::styled(p_value(test.p()), style).right_aligned(),
            VerdictColumn::Evidence(width) => {
                let filled =
                    (evidence(test.p(), report.threshold()) * f64::from(width)).round() as usize;
                Line::from(vec![
                    Span::styled("━".repeat(filled), mark(report, test).style),
                    Span::styled("·".repeat(usize::from(width) - filled), palette.faint),
                ])
            }
            VerdictColumn::Other(_, other) => {
                let same = other.tests().iter().find(|same| same.test == test.test);
                Line::from_iter(same.map(|same| mark(other, same))).centered()
            }
        }));
        Row::new(row)
    };

    let count = cells(report.tests().len());
    let heading_rows = u16::from(area.height > count);
    let [tests, figures] = Layout::vertical([Length(count + heading_rows), Fill(1)])
        .spacing(1)
        .areas(area);
    // Beside two maps, this says which of them is tested.
    let name = language.shuffling(screen.shufflings()[0]);
    let mut heading = vec![Line::styled(name, palette.accent)];
    heading.extend(columns.iter().map(|column| column.heading(palette)));
    let widths = [LEAST_WIDTH]
        .into_iter()
        .chain(columns.iter().map(|column| column.width()));
    let table = Table::new(report.tests().iter().map(row), widths);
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
