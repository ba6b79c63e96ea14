//! Draws the Memory screen: the requests, the pool, the sentence, two maps and the page tables.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use super::page_tables::PageTables;
use super::{FRAMES, MemoryScreen, maps, requests, sentence};
use crate::i18n::say;
use crate::memory::Side;
use crate::render::DisplayOptions;
use crate::text::Text;
use crate::tui::context::{Context, Detail};
use crate::tui::deck_look::CardSizes;
use crate::tui::playhead::Phase;
use crate::tui::widgets;
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::geometry::between;
use crate::tui::widgets::pane::{Pane, Spacing};
use crate::tui::widgets::pool::{Draw, End, PoolWidget};
use crate::tui::widgets::pool_grid::{PoolGrid, PoolStyle};

/// From this width up, the requests get a column of their own.
const WIDE: u16 = 110;
const REQUESTS_WIDTH: u16 = 24;
/// The pool's cards, and each map, get this share of the height.
const PANEL_PERCENT: u16 = 17;
/// On a slide without the maps, the pool gets this share.
const SLIDE_PERCENT: u16 = 56;
const LEAST_PANEL_ROWS: u16 = 2;

pub fn render(context: &mut Context, area: Rect, screen: &MemoryScreen) {
    let log = &screen.playhead.timeline;
    let spacing = Spacing::for_screen(area);
    let area = area.inner(spacing.outer());
    let is_all_shown = context.detail != Detail::Subject;
    let main = if !is_all_shown {
        area
    } else if area.width >= WIDE {
        let [main, column] = Layout::horizontal([Fill(1), Length(REQUESTS_WIDTH)])
            .spacing(spacing.gap())
            .areas(area);
        requests::render_column(context, column, spacing, log);
        main
    } else {
        let [row, main] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        requests::render_row(context, row, log);
        main
    };

    let percent = if is_all_shown {
        PANEL_PERCENT
    } else {
        SLIDE_PERCENT
    };
    let panel_rows = (area.height * percent / 100).max(LEAST_PANEL_ROWS);
    // Frames are numbers, which are narrow in every terminal.
    let styles = PoolStyle::all(CardSizes::french(DisplayOptions::default()), 0);
    let mut grids = styles.filter_map(|style| style.grid(FRAMES, spacing.body(main).width));
    let Some(grid) = grids.find(|grid| grid.size().height <= panel_rows) else {
        return;
    };
    let map_rows = match is_all_shown {
        true => panel_rows + u16::from(panel_rows > LEAST_PANEL_ROWS),
        false => 0,
    };
    let has_tables = is_all_shown || screen.has_processes();
    let pool_rows = match has_tables {
        true => grid.size().height + spacing.rows(),
        false => main.height.saturating_sub(widgets::sentence::ROWS),
    };
    let [pool, sentence, paged, contiguous, tables] = Layout::vertical([
        Length(pool_rows),
        Length(widgets::sentence::ROWS),
        Length(map_rows),
        Length(map_rows),
        Fill(1),
    ])
    .areas(main);
    let grid = grid.centred_in(spacing.body(pool));
    let inside = Margin::new(spacing.inner().horizontal, 0);

    let flight = screen.now();
    let is_under_way = |phase| flight.is_some_and(|(_, moment)| moment.progress(phase) < 1.0);
    let paged_if_before = |is_before: bool| {
        if is_before {
            log.paged_before_beat()
        } else {
            log.paged()
        }
    };
    // The map changes when the edge passes the frame, so that it counts as the pool does.
    let on_map = paged_if_before(flight.is_some_and(|(_, moment)| moment.is_before_edge()));
    // A frame in the air has its place in the table at its other end.
    let in_tables = paged_if_before(is_under_way(Phase::HandBack));

    render_pool(context, pool, spacing, grid, screen);
    let palette = context.palette;
    context.draw_sentence(sentence::of(screen, palette), sentence.inner(inside));
    let sides = [
        (Side::Paged, paged, on_map.allotment()),
        (
            Side::Contiguous,
            contiguous,
            log.machine().allotment(Side::Contiguous),
        ),
    ];
    for (side, area, allotment) in sides.into_iter().filter(|_| is_all_shown) {
        maps::render(context, area.inner(inside), side, allotment, screen);
    }

    if !has_tables {
        return;
    }
    let pane = Pane::titled(context.language().text(Text::PageTables), spacing, palette);
    let key = palette.span(Text::PageTablesKey, palette.quiet);
    context.draw(pane.note(key), tables);
    let is_in_the_air = is_under_way(Phase::HandOver) || is_under_way(Phase::HandBack);
    let page_tables = PageTables {
        processes: in_tables.allotment().processes(),
        absent: flight
            .filter(|_| is_in_the_air)
            .map(|(moved, _)| moved.frame),
        lit: screen.looked_up,
        palette: context.palette,
    };
    context.draw(&page_tables, spacing.body(tables));

    if let Some((moved, moment)) = flight
        && let Some(slot) = page_tables.slot_of(moved.frame, spacing.body(tables))
    {
        let place = match (
            moment.during(Phase::HandOver),
            moment.during(Phase::HandBack),
        ) {
            (Some(progress), _) => between(grid.card(moved.partner), slot, progress),
            (None, Some(progress)) => between(slot, grid.card(moved.index), progress),
            (None, None) => return,
        };
        context.draw_card(Tile::Frame(moved.frame), Tone::Picked, place);
    }
}

fn render_pool(
    context: &mut Context,
    area: Rect,
    spacing: Spacing,
    grid: PoolGrid,
    screen: &MemoryScreen,
) {
    let palette = context.palette;
    let language = context.language();
    let frames = screen.playhead.timeline.paged().pool();
    let live = frames.live();
    let pool = PoolWidget {
        tiles: frames.items().iter().copied().map(Tile::Frame).collect(),
        spent: (0..FRAMES).map(|index| !live.contains(&index)).collect(),
        live: Some((live, End::Back)),
        draw: screen.now().map(|(moved, moment)| Draw {
            from: moved.index,
            to: moved.partner,
            moment,
        }),
        lit: None,
        absent: Vec::new(),
        grid,
        palette,
    };
    let free = say!(language, FramesFree, count = pool.left());
    let pane = Pane::titled(language.text(Text::FreeFrames), spacing, palette);
    context.draw(pane.note(Span::styled(free, palette.accent)), area);
    context.draw(&pool, spacing.body(area));
}
