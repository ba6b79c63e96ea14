//! Draws the Fairness screen: maps or bars, the tests beside them, and the verdict.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use super::heat_map::HeatMap;
use super::{FairnessScreen, bars, sentence, verdicts};
use crate::dealing::Shuffling;
use crate::i18n::say;
use crate::text::Text;
use crate::tui::action::{Action, Topic};
use crate::tui::context::Context;
use crate::tui::widgets::pane::{Pane, Spacing};
use crate::tui::widgets::sentence::Sentence;

const TESTS_PERCENT: u16 = 37;
/// A narrower map says too little to be worth the other's room.
const LEAST_MAP_WIDTH: u16 = 22;
/// Enough for the longest verdict, with what it means. A narrow screen needs more rows.
const SENTENCE_CELLS: u16 = 240;
const LEAST_SENTENCE_ROWS: u16 = 3;
const COUNTS_SENTENCE_ROWS: u16 = 2;
/// The tests need the rest.
const MOST_SENTENCE_ROWS: u16 = 4;

pub fn render(context: &mut Context, area: Rect, screen: &FairnessScreen) {
    let palette = context.palette;
    let spacing = Spacing::for_screen(area);
    let rows = if screen.counts_paths() {
        COUNTS_SENTENCE_ROWS
    } else {
        SENTENCE_CELLS
            .div_ceil(area.width)
            .clamp(LEAST_SENTENCE_ROWS, MOST_SENTENCE_ROWS)
    };
    let [panes, sentence] =
        Layout::vertical([Fill(1), Length(rows)]).areas(area.inner(spacing.outer()));
    if screen.counts_paths() {
        bars::render(context, panes, spacing, screen);
    } else {
        render_samples(context, panes, spacing, screen);
    }
    let sentence_area = sentence.inner(Margin::new(spacing.inner().horizontal, 0));
    context.draw_sentence(sentence::of(screen, palette), sentence_area);
}

fn render_samples(context: &mut Context, area: Rect, spacing: Spacing, screen: &FairnessScreen) {
    let least_width = verdicts::LEAST_WIDTH + 2 * spacing.inner().horizontal;
    let tests_width = least_width.max(area.width * TESTS_PERCENT / 100);
    let [maps, tests] = Layout::horizontal([Fill(1), Length(tests_width)])
        .spacing(spacing.gap())
        .areas(area);

    let mut shufflings = screen.shufflings();
    if maps.width < 2 * LEAST_MAP_WIDTH + spacing.gap() {
        shufflings.truncate(1);
    }
    let halves = Layout::horizontal(vec![Fill(1); shufflings.len()]).spacing(spacing.gap());
    for (index, (&shuffling, &area)) in shufflings.iter().zip(halves.split(maps).iter()).enumerate()
    {
        let name = context.language().shuffling(shuffling);
        let mut pane = Pane::titled(&name, spacing, context.palette);
        // Whether so many riffles are right is for the tests to say.
        if let Shuffling::Method(method) = shuffling
            && shufflings.len() > 1
        {
            pane = pane.note(verdicts::way(method, context.palette));
        }
        context.draw(pane, area);
        let topic = match shuffling {
            Shuffling::Method(_) => Topic::Method,
            Shuffling::Riffles(_) => Topic::Riffles,
        };
        context
            .hotspots
            .add(spacing.header(area), Action::Open(topic));
        let map = HeatMap {
            heat: screen.samples().get(index).map(|sample| &sample.heat),
            deck: screen.setup.deck(),
            palette: context.palette,
        };
        context.draw(map, spacing.body(area));
    }
    render_tests(context, tests, spacing, screen);
}

fn render_tests(context: &mut Context, area: Rect, spacing: Spacing, screen: &FairnessScreen) {
    let palette = context.palette;
    let language = context.language();
    let first = screen.samples().first();
    let deals = first.map_or(0, |sample| sample.report.deals());
    let count = Span::styled(say!(language, DealCount, count = deals), palette.accent);
    let pane = Pane::titled(language.text(Text::TitleTests), spacing, palette);
    context.draw(pane.note(count).dark(), area);
    if screen.samples().is_empty() {
        let waiting = Sentence::default().line(language.text(Text::FairnessWaiting), palette.rail);
        context.draw(waiting, spacing.body(area));
    } else {
        verdicts::render(context, spacing.body(area), screen);
    }
}
