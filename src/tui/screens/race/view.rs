//! Draws the Race screen.

use ratatui::layout::Rect;

use super::{Race, chart, costs};
use crate::cli::Charset;
use crate::dealing::{Outcome, Table};
use crate::i18n::{Text, say};
use crate::tui::paint::{Canvas, Carve, Prose};
use crate::tui::playhead::Timeline;
use crate::tui::widgets::chrome::Chrome;
use crate::tui::widgets::pool::PoolView;
use crate::tui::widgets::pool_grid::{PoolGrid, PoolStyle, most_pool_rows};
use crate::tui::widgets::sentence::{self, chip, with_keys};
use crate::tui::widgets::tile::Tone;

pub struct RaceLayout {
    chrome: Chrome,
    lanes: [Lane; 2],
    sentence: Rect,
    chart: Rect,
}

struct Lane {
    area: Rect,
    grid: PoolGrid,
    counters: Rect,
}

impl RaceLayout {
    pub fn fit(race: &Race, area: Rect, charset: Charset) -> Option<Self> {
        let cards = race.retry.pool().len();
        let chrome = Chrome::for_screen(area);
        let counter_rows = if area.width < 80 { 2 } else { 1 };
        let attempt = |style: PoolStyle| {
            let lane_width = chrome
                .inside(Rect {
                    width: area.width / 2,
                    ..area
                })
                .width;
            let height = style.height(cards, lane_width)? + counter_rows + chrome.rows();
            if height > most_pool_rows(area) {
                return None;
            }
            let mut rest = area;
            let halves = rest.take_top(height).split_columns(2);
            let lane = |area: Rect| {
                let mut inside = chrome.inside(area);
                let counters = inside.take_bottom(counter_rows);
                Some(Lane {
                    area,
                    grid: style.place(cards, inside)?,
                    counters,
                })
            };
            let sentence = rest.take_top(sentence::ROWS).padded(1);
            Some(Self {
                chrome,
                lanes: [lane(halves[0])?, lane(halves[1])?],
                sentence,
                chart: rest,
            })
        };
        PoolStyle::all(charset)[..4]
            .iter()
            .copied()
            .chain(PoolStyle::without_indices(charset))
            .find_map(attempt)
    }
}

pub fn draw(canvas: &mut Canvas, layout: &RaceLayout, race: &Race, notice: Option<&str>) {
    for (lane, table) in layout.lanes.iter().zip([&race.retry, &race.swap]) {
        draw_lane(canvas, layout.chrome, lane, table);
    }
    sentence::draw(canvas, layout.sentence, notice, |canvas| {
        prose(canvas, race)
    });
    let inside = layout.chrome.pane(
        canvas,
        layout.chart,
        canvas.language().text(Text::RaceChart),
        "",
    );
    chart::draw(canvas, inside.padded(1), race);
}

fn draw_lane(canvas: &mut Canvas, chrome: Chrome, lane: &Lane, table: &Table) {
    let (palette, language) = (canvas.palette, canvas.language());
    let latest = table.steps().last().filter(|_| !table.is_finished());
    let lit = latest.map(|step| {
        (
            step.resting_index(),
            if step.outcome == Outcome::Wasted {
                Tone::Wasted
            } else {
                Tone::Picked
            },
        )
    });
    let pool = PoolView {
        lit,
        ..PoolView::of_table(table, None)
    };
    let left = say!(language, CardsLeft, count = pool.left());
    chrome.pane(
        canvas,
        lane.area,
        table.setup().options().method.name(),
        &left,
    );
    pool.draw(canvas, &lane.grid);

    let costs = costs(table);
    let counters = [
        (Text::RacePicks, costs.picks),
        (Text::RaceWasted, costs.wasted),
        (Text::RaceComparisons, costs.comparisons),
    ];
    let mut prose = Prose::default();
    for (index, (name, count)) in counters.into_iter().enumerate() {
        let gap = " ".repeat(index.min(1) * usize::from(lane.counters.width / 21).max(1));
        prose = prose
            .then(format!("{gap}{}\u{a0}", language.text(name)), palette.quiet)
            .then(count.to_string(), palette.accent);
    }
    prose.draw_centred(canvas, lane.counters);
}

fn prose(canvas: &Canvas, race: &Race) -> Prose {
    let (palette, language) = (canvas.palette, canvas.language());
    let (Some(retry), Some(swap)) = (race.retry.steps().last(), race.swap.steps().last()) else {
        return with_keys(canvas, Prose::default(), Text::RaceWelcome);
    };
    let (cards, picks) = (race.length(), race.retry.steps().len());
    if race.retry.is_finished() {
        let expected = format!("{:.1}", race.expected_picks(cards));
        return Prose::of(
            say!(
                language,
                RaceResult,
                cards = cards,
                picks = picks,
                expected = expected
            ),
            palette.strong,
        );
    }
    let told = if retry.outcome == Outcome::Wasted {
        Text::RaceMiss
    } else {
        Text::RaceHit
    };
    let first = Prose::default()
        .then_filled(language.text(told), palette.text, |_| {
            chip(canvas, retry.card)
        })
        .then("\n", palette.text);
    if picks > cards {
        first.then(say!(language, RaceSwapDone, picks = cards), palette.good)
    } else {
        first.then_filled(language.text(Text::RaceSwap), palette.text, |_| {
            chip(canvas, swap.card)
        })
    }
}
