//! How often each card came at each position, on a fixed scale.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::audit::Heat;
use crate::cli::{Charset, HEAT_BORDERS, HEAT_GLYPHS, binned, heat_level};
use crate::i18n::Text;
use crate::tui::paint::{Canvas, Carve, cells};

pub fn draw(canvas: &mut Canvas, mut map: Rect, heat: &Heat) {
    let legend = map.take_bottom(1);
    let has_halves = canvas.look.has_colour() && canvas.look.charset == Charset::Unicode;
    let pixels_a_row = if has_halves { 2 } else { 1 };
    for place in map.positions() {
        let cards = binned((place.x - map.x).into(), map.width.into(), heat.cards);
        let level = |pixel: u16| {
            let row = (place.y - map.y) * pixels_a_row + pixel;
            heat_level(heat.excess(
                cards.clone(),
                binned(
                    row.into(),
                    (map.height * pixels_a_row).into(),
                    heat.places(),
                ),
            ))
        };
        let colours = canvas.palette.heat;
        match (level(0), level(pixels_a_row - 1)) {
            (top, bottom) if top == bottom => {
                swatch(canvas, Rect::new(place.x, place.y, 1, 1), top)
            }
            (top, bottom) => {
                _ = canvas.text(
                    place.x,
                    place.y,
                    "▄",
                    Style::new().fg(colours[bottom]).bg(colours[top]),
                )
            }
        }
    }
    draw_legend(canvas, legend);
}

fn swatch(canvas: &mut Canvas, area: Rect, level: usize) {
    if canvas.look.has_colour() {
        canvas.fill(area, Style::new().bg(canvas.palette.heat[level]));
    } else {
        canvas.tile(
            area,
            HEAT_GLYPHS[level].encode_utf8(&mut [0; 4]),
            canvas.palette.text,
        );
    }
}

fn draw_legend(canvas: &mut Canvas, row: Rect) {
    const SWATCH: u16 = 2;
    let (style, language) = (canvas.palette.quiet, canvas.language());
    let [least, .., most] = HEAT_BORDERS.map(|border| format!("{:+.0}%", border * 100.0));
    let swatches = SWATCH * cells(HEAT_GLYPHS.len());
    let with_words = [
        format!("{} {least} ", language.text(Text::HeatRare)),
        format!(" {most} {}", language.text(Text::HeatCommon)),
    ];
    let width = |[left, right]: &[String; 2]| canvas.width(left) + swatches + canvas.width(right);
    let ends = if width(&with_words) <= row.width {
        with_words
    } else {
        [least + " ", format!(" {most}")]
    };
    let mut row = row.middle(Size::new(width(&ends), 1));
    canvas.left(row.take_left(canvas.width(&ends[0])), &ends[0], style);
    (0..HEAT_GLYPHS.len()).for_each(|level| swatch(canvas, row.take_left(SWATCH), level));
    canvas.left(row, &ends[1], style);
}
