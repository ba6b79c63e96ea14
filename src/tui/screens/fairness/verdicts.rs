//! Each test's verdict, and under them players' own figures.

use ratatui::layout::Rect;

use crate::audit::{Figure, Report};
use crate::cli::{bar, evidence};
use crate::i18n::{Text, p_value};
use crate::tui::paint::{Canvas, Carve};

const NAME_WIDTH: u16 = 18;
const P_WIDTH: u16 = 6;
const NUMBER_WIDTH: u16 = 7;

pub fn draw(canvas: &mut Canvas, mut area: Rect, report: &Report) {
    let (palette, language) = (canvas.palette, canvas.language());
    let is_tall = area.height >= 16;
    let mut heading = area.take_top(is_tall.into());
    heading.take_left(NAME_WIDTH);
    canvas.right(heading.take_left(P_WIDTH), "p", palette.quiet);
    if heading.width > 9 {
        canvas.left(
            heading.padded(1),
            language.text(Text::TitleEvidence),
            palette.quiet,
        );
    }
    for test in report.tests() {
        let mut row = area.take_top(1);
        let (mark, style, text) = if report.fails(test) {
            ("✗", palette.bad, palette.bad)
        } else {
            ("✓", palette.good, palette.text)
        };
        canvas.left(row.take_left(2), mark, style);
        let mut name = row.take_left(NAME_WIDTH + P_WIDTH - 2);
        canvas.right(name.take_right(P_WIDTH), &p_value(test.p()), text);
        canvas.left(name, language.test(test.test), text);
        let track = row.padded(1);
        canvas.tile(track, "·", palette.line);
        canvas.left(
            track,
            &bar(evidence(test.p(), report.threshold()), track.width.into()).replace('█', "━"),
            style,
        );
    }
    area.take_top(1);
    if area.height > 2 && !report.figures.is_empty() {
        draw_figures(canvas, area, report);
    }
}

fn draw_figures(canvas: &mut Canvas, area: Rect, report: &Report) {
    let (palette, language) = (canvas.palette, canvas.language());
    let percent = |share: f64| format!("{:.2}%", share * 100.0);
    let figures = report
        .figures
        .iter()
        .filter(|row| !matches!(row.figure, Figure::Points(_)));
    let heading = [
        String::new(),
        language.text(Text::TitleSeen).to_owned(),
        language.text(Text::TitleExact).to_owned(),
    ];
    let lines = figures.map(|row| {
        (
            [
                language.figure(row.figure),
                percent(row.seen),
                percent(row.exact),
            ],
            palette.text,
        )
    });
    for (mut row, ([name, seen, exact], style)) in area
        .rows()
        .zip([(heading, palette.quiet)].into_iter().chain(lines))
    {
        row.width = row.width.min(NAME_WIDTH + 2 * NUMBER_WIDTH + 1);
        canvas.right(row.take_right(NUMBER_WIDTH), &exact, palette.quiet);
        canvas.right(row.take_right(NUMBER_WIDTH), &seen, style);
        canvas.left(row, &name, style);
    }
}
