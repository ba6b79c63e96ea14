//! The pool's pane: the method, the strip of phases, the cards and the gauge.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Offset, Rect, Size};
use ratatui::text::{Line, Span};

use super::odds::Helpers;
use super::summary::biased;
use super::{TableScreen, odds_pane};
use crate::dealing::Method;
use crate::i18n::say;
use crate::text::Text;
use crate::tui::action::{Action, Topic};
use crate::tui::context::{Context, Detail};
use crate::tui::palette::Palette;
use crate::tui::playhead::Phase;
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::geometry::{cells, middle};
use crate::tui::widgets::pane::Pane;
use crate::tui::widgets::pool::PoolWidget;
use crate::tui::widgets::pool_grid::{PoolGrid, PoolLayout};

/// Captions give way before the gauge gets shorter than this.
const LEAST_GAUGE_WIDTH: u16 = 12;
const CAPTION_GAP: &str = "  ";

pub fn widget<'a>(screen: &TableScreen, grid: PoolGrid, palette: &'a Palette) -> PoolWidget<'a> {
    let table = screen.table();
    let moment = screen.now().map(|(_, moment)| moment);
    let mut pool = PoolWidget::of_table(table, moment, grid, palette);
    if screen.hides_seats() {
        pool.turn_face_down(table);
    }
    for step in table.steps() {
        if screen.tile_of(step) == Tile::Back {
            pool.tiles[step.resting_index()] = Tile::Back;
        }
    }
    pool
}

pub fn render(context: &mut Context, layout: &PoolLayout, screen: &TableScreen) {
    let palette = context.palette;
    let table = screen.table();
    let mut pool = widget(screen, layout.grid, palette);
    pool.lit = context.typed_index.map(|index| (index, Tone::Picked));
    if let Some(Helpers { cards, .. }) = screen.helpers() {
        pool.helping = cards.iter().map(|(card, _)| Tile::Card(*card)).collect();
    }
    if let Some(glide) = context.glide {
        let is_awaited = |&index: &usize| glide.is_bound_for(layout.grid.card(index));
        pool.absent = (0..pool.tiles.len()).filter(is_awaited).collect();
    }
    let count = say!(context.language(), CardsLeft, count = pool.left());
    let count = Span::styled(count, palette.accent);
    let title = title(screen, layout, palette);
    let [left, right] = [title.width(), count.width()].map(|width| Length(cells(width)));
    let header = context.spacing.header(layout.pane);
    let [name, phases, _] = Layout::horizontal([left, Fill(1), right]).areas(header);
    let pane = Pane::new(title, context.spacing, palette);
    context.draw(pane.note(count), layout.pane);
    context.hotspots.add(name, Action::Open(Topic::Method));
    render_phases(context, phases, screen);

    match odds_pane::line(screen, layout.gauge.width, palette) {
        Some(line) if layout.odds.is_none() => context.draw(line, layout.gauge),
        _ => render_gauge(context, layout.gauge, &pool, screen),
    }
    context.draw(&pool, context.spacing.body(layout.pane));
    for index in table.choices().unwrap_or_default() {
        let card = pool.grid.block(index);
        context.hotspots.add(card, Action::Choose(index));
    }
}

fn title(screen: &TableScreen, layout: &PoolLayout, palette: &Palette) -> Line<'static> {
    let language = palette.language();
    let options = screen.table().setup().options();
    let method = language.name(options.method.name());
    let mut title = Line::from(palette.span(Text::Pool, palette.strong));
    title.push_span(if options.method.is_fair() {
        Span::styled(format!("  {method}"), palette.quiet)
    } else {
        let warning = biased(options.method, language);
        Span::styled(format!("  {warning}"), palette.bad)
    });
    if layout.gauge.is_empty() && options.generator.replays_c() {
        title += Span::styled(format!("  {}", options.generator), palette.bad);
    }
    title
}

/// The step's phases in a row, with the present one lit. A narrow row has only that one.
fn render_phases(context: &mut Context, area: Rect, screen: &TableScreen) {
    let Some((_, moment)) = screen.now() else {
        return;
    };
    let method = screen.table().setup().options().method;
    let palette = context.palette;
    let label = |phase: Phase| {
        let name = match phase {
            Phase::Pick => Text::PhasePick,
            Phase::Swap => Text::PhaseSwap,
            Phase::Shrink if method == Method::Retry => Text::PhaseMark,
            Phase::Shrink | Phase::Grow => Text::PhaseShrink,
            Phase::HandOver | Phase::HandBack => Text::PhaseHandOver,
            Phase::Miss => Text::PhaseMiss,
        };
        let mut style = palette.faint;
        if phase == moment.phase() {
            style = style.patch(palette.selected.not_dim());
        }
        Span::styled(format!(" {} ", palette.language().text(name)), style)
    };
    let mut strip: Line = moment.phases.iter().copied().map(label).collect();
    if cells(strip.width()) >= area.width {
        strip = Line::from(label(moment.phase()));
    }
    let needed = cells(strip.width());
    if needed <= area.width {
        context.draw(strip, middle(area, Size::new(needed, 1)));
    }
}

fn render_gauge(context: &mut Context, area: Rect, pool: &PoolWidget, screen: &TableScreen) {
    let palette = context.palette;
    let language = context.language();
    let setup = screen.table().setup();
    let generator = setup.options().generator;
    let mut captions = Vec::new();
    if setup.options().method == Method::Retry {
        let picks = screen.table().steps().len();
        let wasted = picks - screen.table().dealt();
        let so_far = say!(language, PicksSoFar, picks, wasted);
        captions.push(Line::from(Span::styled(so_far, palette.accent)));
    }
    if generator.replays_c() {
        let warning = say!(language, TagNotForPlay, generator);
        captions.push(Line::from(Span::styled(warning, palette.bad)));
    }
    if context.detail == Detail::All {
        let seconds = format!("{:.2}", context.speed.seconds_a_card(setup.route().len()));
        let keys = Span::styled("- + ", palette.accent);
        captions.push(keys + Span::styled(say!(language, SpeedNow, seconds), palette.quiet));
    }

    let mut line = Line::default();
    for caption in captions {
        let needed = line.width() + CAPTION_GAP.len() + caption.width();
        if cells(needed) + LEAST_GAUGE_WIDTH <= area.width {
            line.push_span(CAPTION_GAP);
            line.extend(caption);
        }
    }
    let [gauge, captions] = Layout::horizontal([Fill(1), Length(cells(line.width()))]).areas(area);
    let share = pool.left() as f64 / pool.tiles.len().max(1) as f64;
    let bar = palette.gauge(share, palette.accent);
    // The gauge leaves its first cell blank, after a label that it does not have.
    context.draw(bar, gauge.union(gauge.offset(Offset::new(-1, 0))));
    context.draw(line, captions);
}
