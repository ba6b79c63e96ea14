//! Picks against cards dealt: bars for each side, and the expected curve on top.
//!
//! It is a `Canvas`, since a `Chart` gives each series a layer of its own, and there the curve
//! would punch holes in the half blocks of the bars.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use ratatui::widgets::canvas::{self, Canvas};

use super::{Race, picks_by_card};
use crate::dealing::Table;
use crate::i18n::say;
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::playhead::Timeline;
use crate::tui::widgets::geometry::last_row;

const SCALE_WIDTH: u16 = 5;
const COLUMNS_A_DOT: u16 = 4;

struct Series {
    name: String,
    /// For each column, the stretch of picks that it fills, if any.
    columns: Vec<Option<(f64, f64)>>,
    /// What the legend shows of it where there are half blocks and colours.
    swatch: &'static str,
    colour: Color,
    /// What it is drawn with where there are no half blocks or no colours.
    glyph: char,
}

pub fn render(context: &mut Context, area: Rect, race: &Race) {
    let palette = context.palette;
    context.draw(context.pane(Text::RaceChart).dark(), area);
    let [upper, axis] = Layout::vertical([Fill(1), Length(1)]).areas(context.spacing.body(area));
    let beside_scale = Layout::horizontal([Length(SCALE_WIDTH), Fill(1)]);
    let [scale, plot] = beside_scale.areas(upper);
    let [_, axis] = beside_scale.areas(axis);

    let cards = race.length();
    let expected = race.expected_picks(cards);
    let top = expected.max(race.all_retry_picks as f64).ceil();
    context.draw(Line::from(format!("{top} ")).right_aligned(), scale);
    context.draw(Line::from("0 ").right_aligned(), last_row(scale));
    context.draw(Line::from("1"), axis);
    context.draw(Line::from(cards.to_string()).right_aligned(), axis);

    let language = context.language();
    let card_at = |column: u16| (usize::from(column) * cards).div_ceil(plot.width.into());
    let bars = |table: &Table, label: Style, glyph| {
        let picks = picks_by_card(table);
        let bar = |column| Some((0.0, *picks.get(card_at(column) - 1)? as f64));
        Series {
            name: language.name(table.setup().options().method.name()),
            columns: (1..=plot.width).map(bar).collect(),
            swatch: "▄▄▄",
            colour: label.bg.unwrap_or_default(),
            glyph,
        }
    };
    // Dots, which leave the bars in sight. The last column has one.
    let curve = (1..=plot.width).map(|column| {
        let picks = race.expected_picks(card_at(column));
        let has_dot = (plot.width - column).is_multiple_of(COLUMNS_A_DOT);
        has_dot.then_some((picks, picks))
    });
    let series = [
        bars(&race.retry, palette.labels[0], '░'),
        bars(&race.swap, palette.labels[1], '█'),
        Series {
            name: say!(language, RaceExpected, picks = format!("{expected:.1}")),
            columns: curve.collect(),
            swatch: "▄ ▄",
            colour: palette.text.fg.unwrap_or_default(),
            glyph: '•',
        },
    ];
    render_plot(context, plot, &series, top);
}

fn render_plot(context: &mut Context, area: Rect, series: &[Series], top: f64) {
    let palette = context.palette;
    let is_in_pixels = palette.has_tones && palette.display.has_half_blocks();
    let paint = |canvas: &mut canvas::Context| {
        for series in series {
            if !is_in_pixels {
                canvas.marker(Marker::Custom(series.glyph));
            }
            for (x, column) in (0..).map(f64::from).zip(&series.columns) {
                if let Some((low, high)) = *column {
                    canvas.draw(&canvas::Line::new(x, low, x, high, series.colour));
                }
            }
        }
    };
    let plot = Canvas::default()
        .marker(Marker::HalfBlock)
        .background_color(palette.rail.bg.unwrap_or_default())
        .x_bounds([0.0, f64::from(area.width) - 1.0])
        .y_bounds([0.0, top])
        .paint(paint);
    context.draw(plot, area);

    let entry = |series: &Series| {
        let swatch = if is_in_pixels {
            series.swatch.to_owned()
        } else {
            series.swatch.replace('▄', &series.glyph.to_string())
        };
        let name = Span::styled(format!(" {}", series.name), palette.text);
        Line::from(vec![Span::styled(swatch, series.colour), name])
    };
    let height = area.height.saturating_sub(1);
    let legend: Vec<Line> = series.iter().map(entry).collect();
    context.draw(Paragraph::new(legend), Rect { height, ..area });
}
