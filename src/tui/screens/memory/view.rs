//! Draws the Memory screen: the requests, the pool, the sentence, two maps and the page tables.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use super::{FRAMES, MemoryScreen, maps, page_tables, requests, sentence};
use crate::i18n::say;
use crate::memory::Side;
use crate::render::DisplayOptions;
use crate::text::Text;
use crate::tui::card_sizes::CardSizes;
use crate::tui::context::{Context, Detail};
use crate::tui::palette::Palette;
use crate::tui::widgets;
use crate::tui::widgets::card::Tile;
use crate::tui::widgets::pane::side_by_side;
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
    let spacing = context.spacing;
    let area = area.inner(spacing.outer());
    let is_all_shown = context.detail != Detail::Subject;
    let main = if !is_all_shown {
        area
    } else if area.width >= WIDE {
        let [main, column] = side_by_side(area, [Fill(1), Length(REQUESTS_WIDTH)]);
        requests::render_column(context, column, log);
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

    let palette = context.palette;
    let frames = pool_of(screen, grid, palette);
    let free = say!(context.language(), FramesFree, count = frames.left());
    let free = Span::styled(free, palette.accent);
    context.draw(context.pane(Text::FreeFrames).note(free), pool);
    context.draw(&frames, spacing.body(pool));
    context.draw_sentence(sentence::of(screen, palette), sentence.inner(inside));
    if is_all_shown {
        maps::render(context, paged.inner(inside), Side::Paged, screen);
        maps::render(context, contiguous.inner(inside), Side::Contiguous, screen);
    }
    if has_tables {
        let key = palette.span(Text::PageTablesKey, palette.quiet);
        context.draw(context.pane(Text::PageTables).note(key), tables);
        page_tables::render(context, spacing.body(tables), grid, screen);
    }
}

fn pool_of<'a>(screen: &MemoryScreen, grid: PoolGrid, palette: &'a Palette) -> PoolWidget<'a> {
    let frames = &screen.playhead.timeline.machine().paged.pool;
    let live = frames.live();
    PoolWidget {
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
        helping: Vec::new(),
        grid,
        palette,
    }
}
