//! A bar for each order of a tiny deck and each method: how many paths end in that order.

use itertools::Itertools;
use ratatui::layout::Constraint::{self, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Fill;

use super::{FairnessScreen, verdicts};
use crate::audit::PathCounts;
use crate::cards::Card;
use crate::i18n::say;
use crate::render::rounded;
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::geometry::{cells, middle, row};

/// Two digits, and the blank before them.
const COUNT_WIDTH: u16 = 3;
/// With a shorter lane for each, only the chosen method is shown.
const LEAST_LANE_WIDTH: u16 = 16;
/// A blank before the bars, and a column for the mark after the longest.
const TRACK_MARGINS: u16 = 2;
/// Two methods have their names above their bars, and their fair shares below.
const LABEL_ROWS: u16 = 2;
/// Beside cards this tall, a bar is thinner than they are.
const THIN_BAR_CARD_HEIGHT: u16 = 4;
const FAIR_MARK: &str = "┃";

/// What all the bars have in common.
struct Chart<'a> {
    deck: &'a [Card],
    /// One for each method. All have the same orders.
    counts: &'a [PathCounts],
    /// How many orders stand in a column.
    rows: u16,
    face: Size,
    /// The free rows between two orders.
    gap: u16,
}

fn fair_share(counts: &PathCounts) -> f64 {
    counts.paths as f64 / counts.orders.len() as f64
}

fn fair_share_label(counts: &PathCounts, palette: &Palette) -> Span<'static> {
    let share = rounded(fair_share(counts));
    Span::styled(say!(palette.language(), FairShare, share), palette.accent)
}

/// The screen must count paths.
pub fn render(context: &mut Context, area: Rect, screen: &FairnessScreen) {
    let palette = context.palette;
    let body = context.spacing.body(area);
    let mut pane = context.pane(Text::ExactTitle);
    let between_labels = body.height.saturating_sub(LABEL_ROWS);
    let deck = screen.setup.deck();
    let compared = Chart::new(deck, &screen.exact, between_labels, palette);
    let chart = if compared.has_room_in(body.width) {
        compared
    } else {
        let chosen = screen.chosen();
        let mark = Span::styled(format!("{FAIR_MARK} "), palette.accent);
        let label = fair_share_label(&screen.exact[chosen], palette);
        pane = pane.note(vec![mark, label]);
        Chart::new(deck, &screen.exact[chosen..=chosen], body.height, palette)
    };
    context.draw(pane, area);

    let columns = Layout::horizontal(vec![Constraint::Fill(1); chart.columns()]).spacing(1);
    let height = chart.rows * (chart.face.height + chart.gap) - chart.gap;
    let orders = (0..chart.counts[0].orders.len()).collect_vec();
    let by_column = orders.chunks(chart.rows.into());
    for (orders, &column) in by_column.zip(columns.split(body).iter()) {
        let area = middle(column, Size::new(column.width, height));
        chart.render_column(context, area, orders);
    }
}

impl<'a> Chart<'a> {
    fn new(deck: &'a [Card], counts: &'a [PathCounts], height: u16, palette: &Palette) -> Self {
        let orders = cells(counts[0].orders.len());
        let columns = orders.div_ceil(height.max(1)).max(1);
        let rows = orders.div_ceil(columns).max(1);
        // The tallest cards that leave a row free between two orders.
        let leaves_gaps = |face: &Size| rows * (face.height + 1) <= height + 1;
        let sizes = palette.sizes;
        let face = sizes.whole().find(leaves_gaps).unwrap_or(sizes.label);
        Self {
            deck,
            counts,
            rows,
            face,
            gap: u16::from(leaves_gaps(&face)),
        }
    }

    fn columns(&self) -> usize {
        self.counts[0].orders.len().div_ceil(self.rows.into())
    }

    fn pitch(&self) -> u16 {
        self.face.width + self.gap
    }

    fn cards_width(&self) -> u16 {
        self.pitch() * cells(self.deck.len())
    }

    fn has_room_in(&self, width: u16) -> bool {
        let column = self.cards_width() + cells(self.counts.len()) * LEAST_LANE_WIDTH;
        cells(self.columns()) * column <= width
    }

    fn render_column(&self, context: &mut Context, area: Rect, orders: &[usize]) {
        let [cards, rest] =
            Layout::horizontal([Length(self.cards_width()), Constraint::Fill(1)]).areas(area);
        let lanes = Layout::horizontal(vec![Constraint::Fill(1); self.counts.len()]).split(rest);
        let line = |area: Rect, order: usize| {
            let top = cells(order - orders[0]) * (self.face.height + self.gap);
            Rect::new(area.x, area.y + top, area.width, self.face.height).intersection(area)
        };
        for &order in orders {
            let (indices, _) = &self.counts[0].orders[order];
            self.render_order(context, line(cards, order), indices);
        }
        for (counts, &lane) in self.counts.iter().zip(lanes.iter()) {
            // The mark lies under the bars, which would look shorter if it covered their ends.
            let mark = Rect::new(self.bar(lane, 1.0).right(), lane.y, 1, lane.height);
            let line_of_marks = Fill::new(FAIR_MARK).style(context.palette.accent);
            context.draw(line_of_marks, mark.intersection(lane));
            for &order in orders {
                let (_, count) = counts.orders[order];
                self.render_bar(context, line(lane, order), count, counts);
            }
            if self.counts.len() > 1 {
                render_labels(context, lane, mark.x, counts);
            }
        }
    }

    fn render_order(&self, context: &mut Context, area: Rect, indices: &[u8]) {
        let is_shaded = self.gap == 0 && area.y % 2 == 1;
        let tone = if is_shaded { Tone::Shaded } else { Tone::Plain };
        for (x, &index) in (area.x..).step_by(self.pitch().into()).zip(indices) {
            let tile = Tile::Card(self.deck[usize::from(index)]);
            let place = Rect::new(x, area.y, self.face.width, area.height);
            context.draw_card(tile, tone, place.intersection(area));
        }
    }

    /// Where a bar of so many fair shares lies in a lane. All methods have the same scale.
    fn bar(&self, lane: Rect, fair_shares: f64) -> Rect {
        let longest = |counts: &PathCounts| counts.spread().1 as f64 / fair_share(counts);
        let longest = self.counts.iter().map(longest).fold(1.0, f64::max);
        let room = lane.width.saturating_sub(COUNT_WIDTH + TRACK_MARGINS);
        let width = (f64::from(room) * fair_shares / longest).round() as u16;
        Rect::new(lane.x + COUNT_WIDTH + 1, lane.y, width, lane.height)
    }

    fn render_bar(&self, context: &mut Context, line: Rect, count: u64, counts: &PathCounts) {
        let palette = context.palette;
        let number = row(line, line.height.saturating_sub(1) / 2).resize(Size::new(COUNT_WIDTH, 1));
        let label = Span::styled(count.to_string(), palette.strong);
        context.draw(label.into_right_aligned_line(), number.intersection(line));

        let style = palette.good_if(counts.is_even());
        let margin = Margin::new(0, u16::from(self.face.height >= THIN_BAR_CARD_HEIGHT));
        let bar = self.bar(line, count as f64 / fair_share(counts));
        let bar = bar.intersection(line).inner(margin);
        if self.gap == 0 {
            context.draw(Fill::new("━").style(style), bar);
        } else {
            context.draw(Fill::new(" ").style(style.reversed()), bar);
        }
    }
}

/// The method's name in the row above its lane, and its fair share in the row below, by the mark.
fn render_labels(context: &mut Context, lane: Rect, mark_x: u16, counts: &PathCounts) {
    let palette = context.palette;
    let name = context.language().name(counts.method.name());
    let name = Span::styled(name, verdicts::way(counts.method, palette).style);
    context.draw(name, Rect::new(lane.x + 1, lane.y - 1, lane.width - 1, 1));

    let label = fair_share_label(counts, palette);
    let width = cells(label.width());
    let x = (mark_x + 1).saturating_sub(width).max(lane.x);
    context.draw(label, Rect::new(x, lane.bottom(), width, 1));
}
