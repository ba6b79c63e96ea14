//! A bar for each order of a tiny deck and each method: how many paths end in that order.

use std::ops::Range;

use ratatui::layout::Constraint::{self, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Fill;

use super::{FairnessScreen, verdicts};
use crate::audit::PathCounts;
use crate::cards::Card;
use crate::dealing::Method;
use crate::i18n::{rounded, say};
use crate::tui::palette::inverse;
use crate::tui::screens::Context;
use crate::tui::widgets::card::{CardWidget, PICTURE_FACES, Tile, Tone, label_width};
use crate::tui::widgets::geometry::{cells, last_row, middle, row};

/// Two digits, and a blank on each side.
const COUNT_WIDTH: u16 = 4;
const LEAST_TRACK_WIDTH: u16 = 7;
/// The methods' names above the bars, and their fair shares below.
const LABEL_ROWS: u16 = 2;
const COLUMN_GAP: u16 = 2;
const SMALL_FACE: Size = Size::new(3, 2);
/// From this height up, a bar is thinner than its cards.
const TALL_CARD: u16 = 4;
const FAIR_MARK: &str = "┃";

/// What all the bars have in common.
struct Chart<'a> {
    deck: &'a [Card],
    methods: Vec<(Method, &'a PathCounts)>,
    face: Size,
    /// The free rows between two orders.
    gap: u16,
    /// How many fair shares fill a track.
    scale: f64,
}

fn fair_share(counts: &PathCounts) -> f64 {
    counts.paths as f64 / counts.orders.len() as f64
}

pub fn render(context: &mut Context, area: Rect, screen: &FairnessScreen) {
    let deck = screen.setup.deck();
    let orders = screen.exact.first().map_or(0, |counts| counts.orders.len());
    let height = area.height.saturating_sub(LABEL_ROWS).max(1);
    let columns = cells(orders).div_ceil(height).max(1);
    let rows = cells(orders).div_ceil(columns).max(1);

    // The tallest cards that leave a row free between two orders.
    let leaves_gaps = |face: &Size| rows * (face.height + 1) <= height + 1;
    let label = Size::new(label_width(context.palette.look), 1);
    let face = PICTURE_FACES
        .into_iter()
        .chain([SMALL_FACE])
        .find(leaves_gaps)
        .unwrap_or(label);
    let in_fair_shares = |counts: &PathCounts| counts.spread().1 as f64 / fair_share(counts);
    let mut chart = Chart {
        deck,
        methods: screen.methods().into_iter().zip(&screen.exact).collect(),
        face,
        gap: u16::from(leaves_gaps(&face)),
        scale: screen.exact.iter().map(in_fair_shares).fold(1.0, f64::max),
    };
    let across = Layout::horizontal(vec![Constraint::Fill(1); columns.into()]).spacing(COLUMN_GAP);
    let areas = across.split(area);
    if areas[0].width < chart.cards_width() + 2 * (COUNT_WIDTH + LEAST_TRACK_WIDTH) {
        chart.methods.truncate(1);
    }
    let used = Size::new(
        area.width,
        rows * (face.height + chart.gap) - chart.gap + LABEL_ROWS,
    );
    for (first, &column) in (0..orders).step_by(rows.into()).zip(areas.iter()) {
        chart.render_column(
            context,
            middle(column, used),
            first..orders.min(first + usize::from(rows)),
        );
    }
}

impl Chart<'_> {
    fn pitch(&self) -> u16 {
        self.face.width + self.gap
    }

    fn cards_width(&self) -> u16 {
        self.pitch() * cells(self.deck.len())
    }

    fn render_column(&self, context: &mut Context, area: Rect, orders: Range<usize>) {
        let [cards, rest] =
            Layout::horizontal([Length(self.cards_width()), Constraint::Fill(1)]).areas(area);
        let lanes = Layout::horizontal(vec![Constraint::Fill(1); self.methods.len()]).split(rest);
        let line = |area: Rect, order: usize| {
            let top = 1 + cells(order - orders.start) * (self.face.height + self.gap);
            Rect::new(area.x, area.y + top, area.width, self.face.height).intersection(area)
        };
        for (&(method, counts), &lane) in self.methods.iter().zip(lanes.iter()) {
            for order in orders.clone() {
                let (indices, count) = &counts.orders[order];
                self.render_order(context, line(cards, order), indices);
                self.render_bar(context, line(lane, order), *count, counts);
            }
            self.render_labels(context, lane, method, counts);
        }
    }

    fn render_order(&self, context: &mut Context, area: Rect, indices: &[u8]) {
        let is_shaded = self.gap == 0 && area.y % 2 == 1;
        let tone = if is_shaded { Tone::Shaded } else { Tone::Plain };
        for (x, &index) in (area.x..).step_by(self.pitch().into()).zip(indices) {
            let card = CardWidget::new(
                Tile::Card(self.deck[usize::from(index)]),
                tone,
                context.palette,
            );
            context.draw(
                card,
                Rect {
                    x,
                    width: self.face.width,
                    ..area
                }
                .intersection(area),
            );
        }
    }

    /// The part of a lane that its bars lie in, up to so many fair shares.
    fn track(&self, lane: Rect, fair_shares: f64) -> Rect {
        let room = lane.width.saturating_sub(COUNT_WIDTH + 1);
        let width = (f64::from(room) * fair_shares / self.scale).round() as u16;
        Rect {
            x: lane.x + COUNT_WIDTH,
            width,
            ..lane
        }
        .intersection(lane)
    }

    fn render_bar(&self, context: &mut Context, line: Rect, count: u64, counts: &PathCounts) {
        let palette = context.palette;
        let number = Rect {
            width: COUNT_WIDTH,
            ..middle(line, Size::new(line.width, 1))
        };
        context.draw(
            Line::styled(format!("{count} "), palette.strong).right_aligned(),
            number.intersection(line),
        );

        let style = if counts.is_even() {
            palette.good
        } else {
            palette.bad
        };
        let bar = self.track(line, count as f64 / fair_share(counts));
        let bar = bar.inner(Margin::new(0, u16::from(self.face.height >= TALL_CARD)));
        if self.gap == 0 {
            context.draw(Fill::new("━").style(style), bar);
        } else {
            context.draw(Fill::new(" ").style(inverse(style)), bar);
        }
    }

    /// The method's name, the line at the fair share, and that share as a number.
    fn render_labels(
        &self,
        context: &mut Context,
        lane: Rect,
        method: Method,
        counts: &PathCounts,
    ) {
        let palette = context.palette;
        let language = context.language();
        let fair = self.track(lane, 1.0);
        let mark = Rect::new(fair.right(), lane.y + 1, 1, lane.height.saturating_sub(1));
        context.draw(
            Fill::new(FAIR_MARK).style(palette.hollow.patch(palette.accent)),
            mark.intersection(lane),
        );

        let way = verdicts::way(method, palette);
        let name = Span::styled(language.name(method.name()), way.style);
        let above = Rect {
            x: lane.x + 1,
            ..row(lane, 0)
        }
        .intersection(lane);
        context.draw(
            if cells(name.width()) <= above.width {
                name
            } else {
                way
            },
            above,
        );

        let share = rounded(fair_share(counts));
        let below = Rect {
            width: mark.x - lane.x,
            ..last_row(lane)
        };
        let labels = [say!(language, FairShare, share = share), share];
        let mut labels = labels
            .into_iter()
            .map(|label| Span::styled(label + " ", palette.accent));
        if let Some(label) = labels.find(|label| cells(label.width()) <= below.width) {
            context.draw(label.into_right_aligned_line(), below);
        }
    }
}
