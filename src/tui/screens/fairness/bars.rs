//! A bar for each order of a tiny deck: how many paths end in it.

use ratatui::layout::{Rect, Size};

use ratatui::style::Style;

use crate::audit::PathCounts;
use crate::cards::Card;
use crate::tui::paint::{Canvas, Carve, cells, share};
use crate::tui::widgets::seating::label_width;
use crate::tui::widgets::tile::{Seen, Tile, Tone};

const COUNT_WIDTH: u16 = 4;

pub fn draw(canvas: &mut Canvas, area: Rect, counts: &PathCounts, deck: &[Card]) {
    let palette = canvas.palette;
    let orders = cells(counts.orders.len());
    let columns = orders.div_ceil(area.height.max(1));
    let rows = orders.div_ceil(columns);
    // The tallest cards that leave a row free between two orders.
    let label = Size::new(label_width(canvas.look.charset), 1);
    let face = [Size::new(7, 5), Size::new(5, 4), Size::new(3, 2)]
        .into_iter()
        .find(|face| rows * (face.height + 1) <= area.height + 1)
        .unwrap_or(label);
    let pitch = (area.height / rows).min(face.height + 2).max(face.height);
    let pitch = if face.height > 1 {
        pitch.max(face.height + 1)
    } else {
        pitch
    };
    let area = area.middle(Size::new(area.width, (rows - 1) * pitch + face.height));

    let (_, most) = counts.spread();
    let style = if counts.is_even() {
        palette.good
    } else {
        palette.bad
    };
    for (column, orders) in area
        .split_columns(columns.into())
        .into_iter()
        .zip(counts.orders.chunks(rows.into()))
    {
        for (y, (order, count)) in (column.y..).step_by(pitch.into()).zip(orders) {
            let mut line = Rect {
                y,
                height: face.height,
                ..column
            }
            .padded(1);
            for &index in order {
                let tone = if pitch == 1 && y % 2 == 1 {
                    Tone::Shaded
                } else {
                    Tone::Plain
                };
                Tile::Card(deck[usize::from(index)]).draw(
                    canvas,
                    line.take_left(face.width),
                    tone,
                    Seen::Whole,
                );
                line.take_left(u16::from(face.height > 1));
            }
            let mut line = line.middle(Size::new(line.width, face.height.saturating_sub(2).max(1)));
            let number = line.take_left(COUNT_WIDTH);
            canvas.right(
                number.middle(Size::new(COUNT_WIDTH - 1, 1)),
                &count.to_string(),
                palette.strong,
            );
            let bar = line.take_left(share(line.width, *count as f64, most as f64));
            match style.fg {
                _ if pitch == 1 => canvas.tile(bar, "━", style),
                Some(colour) => canvas.fill(bar, Style::new().bg(colour)),
                None => canvas.tile(bar, "█", style),
            }
        }
    }
}
