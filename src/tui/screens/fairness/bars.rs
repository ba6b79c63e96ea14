//! A bar for each order of a tiny deck: how many paths end in it.

use ratatui::layout::Constraint::{self, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Fill;

use crate::audit::PathCounts;
use crate::cards::Card;
use crate::tui::palette::inverse;
use crate::tui::screens::Context;
use crate::tui::widgets::card::{CardWidget, Tile, Tone, label_width};
use crate::tui::widgets::geometry::{cells, middle};

const COUNT_WIDTH: u16 = 4;
/// From the largest down.
const FACES: [Size; 4] = [
    Size::new(9, 6),
    Size::new(7, 5),
    Size::new(5, 3),
    Size::new(3, 2),
];

pub fn render(context: &mut Context, area: Rect, counts: &PathCounts, deck: &[Card]) {
    let orders = cells(counts.orders.len());
    let columns = orders.div_ceil(area.height.max(1));
    let rows = orders.div_ceil(columns);
    // The tallest cards that leave a row free between two orders.
    let face = FACES
        .into_iter()
        .find(|face| rows * (face.height + 1) <= area.height + 1);
    let face = face.unwrap_or(Size::new(label_width(context.palette.look), 1));

    let across = Layout::horizontal(vec![Constraint::Fill(1); columns.into()]).spacing(2);
    let gap = u16::from(rows * (face.height + 1) <= area.height + 1);
    let down = Layout::vertical(vec![Length(face.height); rows.into()])
        .flex(Flex::Center)
        .spacing(gap);
    let (_, most) = counts.spread();
    let style = if counts.is_even() {
        context.palette.good
    } else {
        context.palette.bad
    };
    for (&column, orders) in across
        .split(area)
        .iter()
        .zip(counts.orders.chunks(rows.into()))
    {
        for (&line, (order, count)) in down.split(column).iter().zip(orders) {
            let pitch = face.width + u16::from(face.height > 1);
            let [cards, number, track] = Layout::horizontal([
                Length(pitch * cells(order.len())),
                Length(COUNT_WIDTH),
                Constraint::Fill(1),
            ])
            .areas(line);
            let tone = if gap == 0 && line.y % 2 == 1 {
                Tone::Shaded
            } else {
                Tone::Plain
            };
            for (x, &index) in (cards.x..).step_by(pitch.into()).zip(order) {
                let card =
                    CardWidget::alone(Tile::Card(deck[usize::from(index)]), tone, context.palette);
                context.draw(
                    card,
                    Rect {
                        x,
                        width: face.width,
                        ..cards
                    }
                    .intersection(cards),
                );
            }
            let label = Line::styled(format!("{count} "), context.palette.strong).right_aligned();
            context.draw(label, middle(number, Size::new(COUNT_WIDTH, 1)));

            let mut bar = track.inner(Margin::new(0, u16::from(face.height > 3)));
            bar.width = (u64::from(track.width) * count / most) as u16;
            if gap == 0 {
                context.draw(Fill::new("━").style(style), bar);
            } else {
                context.draw(Fill::new(" ").style(inverse(style)), bar);
            }
        }
    }
}
