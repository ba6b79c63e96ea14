//! Draws the Race screen: a lane for each side, the sentence, and the chart.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use super::{Race, chart, costs};
use crate::dealing::{Outcome, Step, Table};
use crate::i18n::say;
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::playhead::Timeline;
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::pane::{Pane, Spacing, side_by_side};
use crate::tui::widgets::pool::PoolWidget;
use crate::tui::widgets::pool_grid::{PoolGrid, PoolStyle};
use crate::tui::widgets::sentence::{self, Sentence};

const LANES_PERCENT: u16 = 48;
/// A title, an axis, and two rows of bars.
const LEAST_CHART_ROWS: u16 = 4;
/// In a narrower lane, the counters take two rows.
const COUNTERS_WIDTH: u16 = 37;

pub struct RaceLayout {
    lanes: [Rect; 2],
    grid: PoolGrid,
    counter_rows: u16,
    sentence: Rect,
    chart: Rect,
}

impl RaceLayout {
    pub fn fit(race: &Race, area: Rect, palette: &Palette) -> Option<Self> {
        let spacing = Spacing::for_screen(area);
        let area = area.inner(spacing.outer());
        let [half, other] = side_by_side(area, [Fill(1); 2]);
        let width = spacing.body(half).width.min(spacing.body(other).width);
        let counter_rows = if width < COUNTERS_WIDTH { 2 } else { 1 };
        let other_rows = spacing.rows() + counter_rows;
        let height = |grid: &PoolGrid| grid.size().height.saturating_add(other_rows);
        let cards = race.retry.pool().len();
        let sizes = palette.sizes;
        let grids = || PoolStyle::all(sizes, cards).filter_map(|style| style.grid(cards, width));
        let largest = grids().find(|grid| height(grid) <= area.height * LANES_PERCENT / 100);
        let fitting = grids().filter(|grid| height(grid) + sentence::ROWS <= area.height);
        let grid = largest.or_else(|| fitting.last())?;
        let [lanes, sentence, chart] =
            Layout::vertical([Length(height(&grid)), Length(sentence::ROWS), Fill(1)]).areas(area);
        Some(Self {
            lanes: side_by_side(lanes, [Fill(1); 2]),
            grid,
            counter_rows,
            sentence: sentence.inner(Margin::new(spacing.inner().horizontal, 0)),
            chart,
        })
    }
}

pub fn render(context: &mut Context, layout: &RaceLayout, race: &Race) {
    for (&area, table) in layout.lanes.iter().zip([&race.retry, &race.swap]) {
        render_lane(context, area, layout, table);
    }
    context.draw_sentence(sentence(race, context.palette), layout.sentence);
    if layout.chart.height >= LEAST_CHART_ROWS {
        chart::render(context, layout.chart, race);
    }
}

fn tone_of(step: &Step) -> Tone {
    if step.outcome == Outcome::Wasted {
        Tone::Marked
    } else {
        Tone::Picked
    }
}

fn render_lane(context: &mut Context, area: Rect, layout: &RaceLayout, table: &Table) {
    let palette = context.palette;
    let language = context.language();
    let [cards, counters] =
        Layout::vertical([Fill(1), Length(layout.counter_rows)]).areas(context.spacing.body(area));
    let mut pool = PoolWidget::of_table(table, None, layout.grid.centred_in(cards), palette);
    let latest = table.steps().last().filter(|_| !table.is_finished());
    pool.lit = latest.map(|step| (step.resting_index(), tone_of(step)));

    let left = say!(language, CardsLeft, count = pool.left());
    let method = language.name(table.setup().options().method.name());
    let pane = Pane::titled(&method, context.spacing, palette);
    context.draw(pane.note(Span::styled(left, palette.accent)), area);
    context.draw(&pool, cards);

    let mut sentence = Sentence::default().centred();
    let is_wide = counters.width > COUNTERS_WIDTH;
    let gap = if is_wide { "   " } else { " " };
    for (name, count) in costs(table) {
        let label = format!("{gap}{}\u{a0}", language.text(name));
        sentence = sentence.then(&label, palette.quiet);
        sentence = sentence.then(&count.to_string(), palette.accent);
    }
    context.draw(sentence, counters);
}

fn sentence(race: &Race, palette: &Palette) -> Sentence {
    let language = palette.language();
    let Some((retry, swap)) = race.retry.steps().last().zip(race.swap.steps().last()) else {
        return Sentence::of_keys(Text::RaceWelcome, palette);
    };
    let cards = race.length();
    let picks = race.retry.steps().len();
    if race.retry.is_finished() {
        let expected = format!("{:.1}", race.expected_picks(cards));
        let result = say!(language, RaceResult, cards, picks, expected);
        return Sentence::of(&result, palette.strong);
    }
    let told = |sentence: Sentence, text, step: &Step| {
        let chip = |_: &str| Tile::Card(step.card).chip(tone_of(step), palette);
        sentence.then_filled(language.text(text), palette.text, chip)
    };
    let outcome = if retry.outcome == Outcome::Wasted {
        Text::RaceMiss
    } else {
        Text::RaceHit
    };
    let first = told(Sentence::default(), outcome, retry).new_line();
    if picks > cards {
        first.then(&say!(language, RaceSwapDone, picks = cards), palette.good)
    } else {
        told(first, Text::RaceSwap, swap)
    }
}
