//! Picks against cards dealt: a bar for each side, and the expected curve.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Race, picks_by_card};
use crate::dealing::Method;
use crate::i18n::say;
use crate::tui::paint::{Canvas, Carve, share};
use crate::tui::playhead::Timeline;

const HATCHED: &str = "░";
const EIGHTHS: [&str; 8] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"];

/// How a side's bars are filled.
#[derive(Clone, Copy)]
struct Fill {
    glyph: &'static str,
    style: Style,
}

fn fills(canvas: &Canvas) -> [Fill; 2] {
    let palette = canvas.palette;
    if canvas.look.has_colour() {
        // Orange and blue, which colour blindness does not confuse.
        [palette.labels[0], palette.labels[1]].map(|style| Fill { glyph: " ", style })
    } else {
        [HATCHED, "█"].map(|glyph| Fill {
            glyph,
            style: palette.text,
        })
    }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, race: &Race) {
    let palette = canvas.palette;
    let cards = race.length();
    let expected = race.expected_picks(cards);
    let top = expected.max(race.all_retry_picks as f64).ceil();
    let mut labels = area.take_left(5);
    let axis = area.take_bottom(1);
    labels.take_bottom(1);
    if area.is_empty() {
        return;
    }
    canvas.tile(labels.take_right(1), "│", palette.line);
    for (row, tick) in [
        (0, top),
        (
            area.height / 2,
            top * f64::from(area.height - area.height / 2) / f64::from(area.height),
        ),
    ] {
        canvas.right(
            Rect {
                y: labels.y + row,
                ..labels
            },
            &format!("{tick:.0}"),
            palette.quiet,
        );
    }
    canvas.tile(axis, "─", palette.line);
    for quarter in 1..=4 {
        let card = cards * quarter / 4;
        let width = share(axis.width, card as f64, cards as f64);
        canvas.right(Rect { width, ..axis }, &format!(" {card}"), palette.quiet);
    }

    let sides = [picks_by_card(&race.retry), picks_by_card(&race.swap)];
    for (place, column) in (1..).zip(area.columns()) {
        let card = (place * cards).div_ceil(area.width.into());
        let height = |picks: f64| share(area.height * 8, picks, top);
        let bars = sides
            .each_ref()
            .map(|picks| height(picks.get(card - 1).copied().unwrap_or(0) as f64));
        let curve_row = height(race.expected_picks(card)).div_ceil(8).max(1);
        for (bar, fill) in sharing_a_tip(bars).into_iter().zip(fills(canvas)) {
            draw_bar(canvas, column, bar, fill);
        }
        // Where a bar ends on the curve, its tip shows both.
        if !bars
            .iter()
            .any(|bar| !bar.is_multiple_of(8) && bar.div_ceil(8) == curve_row)
        {
            let y = column.bottom() - curve_row;
            let is_on_bar =
                canvas.buffer()[(column.x, y)].bg != palette.ground.bg.unwrap_or_default();
            canvas.text(
                column.x,
                y,
                "•",
                if is_on_bar {
                    palette.pips[0]
                } else {
                    palette.accent
                },
            );
        }
    }
    draw_legend(canvas, area.padded(1), expected);
}

/// A cell can show one tip. Where both bars end in it, it gets the taller one's height, and the
/// colour of the one that fills more of it.
fn sharing_a_tip([retry, swap]: [u16; 2]) -> [u16; 2] {
    if retry <= swap || retry / 8 != swap / 8 {
        [retry, swap]
    } else if 2 * (swap % 8) >= retry % 8 {
        [retry, retry]
    } else {
        [retry, swap - swap % 8]
    }
}

fn draw_bar(canvas: &mut Canvas, mut column: Rect, eighths: u16, fill: Fill) {
    // A tip is solid, so without colour a hatched bar is rounded to whole cells instead.
    let eighths = if fill.glyph == HATCHED {
        (eighths + 4) / 8 * 8
    } else {
        eighths
    };
    canvas.tile(column.take_bottom(eighths / 8), fill.glyph, fill.style);
    if !eighths.is_multiple_of(8) {
        let tip = fill
            .style
            .bg
            .map_or(fill.style, |colour| Style::new().fg(colour));
        canvas.tile(
            column.take_bottom(1),
            EIGHTHS[usize::from(eighths % 8)],
            tip,
        );
    }
}

fn draw_legend(canvas: &mut Canvas, area: Rect, expected: f64) {
    let palette = canvas.palette;
    let [retry, swap] = fills(canvas);
    let entries = [
        (
            Fill {
                glyph: "•",
                style: palette.accent,
            },
            say!(
                canvas.language(),
                RaceExpected,
                picks = format!("{expected:.1}")
            ),
        ),
        (retry, Method::Retry.name().to_owned()),
        (swap, Method::SwapToEnd.name().to_owned()),
    ];
    for (mut row, (fill, name)) in area.rows().zip(entries).take(usize::from(area.height) - 1) {
        canvas.tile(row.take_left(2), fill.glyph, fill.style);
        canvas.left(row, &format!(" {name}"), palette.text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shorter_bar_never_cuts_a_notch_in_the_taller() {
        assert_eq!(
            [[15, 9], [14, 12], [17, 9], [0, 9]].map(sharing_a_tip),
            [[15, 8], [14, 14], [17, 9], [0, 9]]
        );
    }
}
