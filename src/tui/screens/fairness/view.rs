//! Draws the Fairness screen: maps or bars, the tests beside them, and the verdict.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::{FairnessScreen, bars, figure_bars, heat_map, sentence, verdicts};
use crate::dealing::Shuffling;
use crate::tui::action::{Action, Topic};
use crate::tui::context::{Context, Detail};
use crate::tui::widgets::pane::{PANE_GAP, Pane, side_by_side};

const TESTS_PERCENT: u16 = 37;
/// In less room for each map, the tests are left out.
const LEAST_MAP_WIDTH: u16 = 22;
/// Two verdicts, what the picture means, and an example.
const SENTENCE_ROWS: u16 = 4;
const NOTE_ROWS: u16 = 2;
const COUNTS_SENTENCE_ROWS: u16 = 2;
/// A slide's caption says what the picture means.
const SLIDE_SENTENCE_ROWS: u16 = 2;

pub fn render(context: &mut Context, area: Rect, screen: &FairnessScreen) {
    let palette = context.palette;
    let spacing = context.spacing;
    let rows = match context.detail {
        _ if screen.counts_paths() => COUNTS_SENTENCE_ROWS,
        Detail::Subject => SLIDE_SENTENCE_ROWS,
        Detail::Outcome | Detail::All => SENTENCE_ROWS,
    };
    // What was assumed about a file must not hide the verdict on it.
    let has_notes = screen.file.is_some() && context.notice.is_some();
    let heights = [
        Fill(1),
        Length(u16::from(has_notes) * NOTE_ROWS),
        Length(rows),
    ];
    let [panes, notes, sentence] = Layout::vertical(heights).areas(area.inner(spacing.outer()));
    if screen.counts_paths() {
        bars::render(context, panes, screen);
    } else {
        render_samples(context, panes, screen);
    }
    let margin = Margin::new(spacing.inner().horizontal, 0);
    if has_notes {
        context.notice_area = Some(notes.inner(margin));
        context.draw(sentence::of(screen, palette), sentence.inner(margin));
    } else {
        context.draw_sentence(sentence::of(screen, palette), sentence.inner(margin));
    }
}

fn render_samples(context: &mut Context, area: Rect, screen: &FairnessScreen) {
    let spacing = context.spacing;
    let least_width = verdicts::LEAST_WIDTH + 2 * spacing.inner().horizontal;
    let tests_width = least_width.max(area.width * TESTS_PERCENT / 100);
    let [mut maps, tests] = side_by_side(area, [Fill(1), Length(tests_width)]);
    if context.detail != Detail::Subject && maps.width >= 2 * LEAST_MAP_WIDTH + PANE_GAP {
        verdicts::render(context, tests, screen);
    } else {
        maps = area;
    }

    let samples = &screen.samples;
    let halves = side_by_side(maps, [Fill(1); 2]);
    for (index, area) in halves.into_iter().enumerate() {
        let name = &screen.names(context.language())[index];
        let mut pane = Pane::titled(name, spacing, context.palette);
        let header = spacing.header(area);
        match screen.shufflings()[index] {
            _ if screen.file.is_some() => {}
            Shuffling::Method(method) => {
                pane = pane.note(verdicts::way(method, context.palette));
                context.hotspots.add(header, Action::Open(Topic::Method));
            }
            // Whether so many riffles are right is for the tests to say.
            Shuffling::Riffles(_) => context.hotspots.add(header, Action::Open(Topic::Riffles)),
        }
        context.draw(pane, area);
        let body = spacing.body(area);
        if screen.shows_figures() {
            figure_bars::render(context, body, &samples[index].report, &samples[0].report);
        } else {
            let heat = samples.get(index).map(|sample| &sample.heat);
            heat_map::render(context, body, heat, screen.setup.deck());
        }
    }
}
