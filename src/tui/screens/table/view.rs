//! Draws the Table screen: the pool, the code or the odds, the sentence, the hands and a card in flight.

use ratatui::layout::{Rect, Size};
use ratatui::text::Text;

use super::odds_pane::{self, OddsPane};
use super::{TableLayout, TableScreen, code, hands, pool, sentence, showdown, summary};
use crate::dealing::Board;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::glide::Positions;
use crate::tui::palette::Palette;
use crate::tui::playhead::Phase;
use crate::tui::widgets::card::{CardWidget, Tone};
use crate::tui::widgets::geometry::{between, cells, holds};
use crate::tui::widgets::hand::HandWidget;
use crate::tui::widgets::sentence::Sentence;
use crate::tui::widgets::spot::{Holder, Spot};

pub fn render(context: &mut Context, layout: &TableLayout, screen: &TableScreen) {
    let palette = context.palette;
    let pool_before = context.glide.map_or(layout.pool, |glide| glide.before.pool);
    if let Some(pool) = layout.pool.or(pool_before) {
        pool::render(context, &pool, screen);
        if let Some(area) = pool.code {
            code::render(context, area, screen);
        } else if let Some((area, odds)) = pool.odds.zip(OddsPane::of(screen, palette)) {
            odds.render(context, area);
        }
    }
    let progress = context.glide.map_or(1.0, |glide| glide.progress());
    match (pool_before, layout.pool) {
        (Some(pool), None) => fold(context, pool.pane, progress),
        (None, Some(pool)) => fold(context, pool.pane, 1.0 - progress),
        (None, None) => summary::render(context, layout.sentence, screen),
        (Some(_), Some(pool)) => {
            let room = layout.sentence.as_size();
            // Without a pane, or a gauge to replace, the odds replace the sentence.
            let has_no_place = pool.gauge.is_empty() && pool.odds.is_none();
            let odds = has_no_place.then(|| odds_pane::line(screen, room.width, palette));
            let sentence = match odds.flatten() {
                Some(line) => Sentence::default().line_of_spans(line),
                None => sentence::of(screen, room, palette),
            };
            context.draw_sentence(sentence, layout.sentence);
        }
    }

    let seats = context.seats_now(&layout.seats);
    if let Some(corner) = seats.corner {
        render_board(context, corner, &screen.board());
    }
    let hands = hands::widgets(screen, &seats, palette);
    context.draw_hands(&seats, &hands);
    if context.glide.is_none() {
        showdown::render(context, &seats, layout.lower, screen);
    }
    for (player, hand) in (1..).zip(screen.table().setup().game().players()) {
        if let Some(place) = seats.place_of(hand) {
            context.hotspots.add(place.seat, Action::Landlord(player));
        }
    }
    if context.glide.is_none()
        && let Some(spot) = flight(layout, screen, &hands, palette)
    {
        let card = CardWidget::new(spot.tile, spot.tone, palette);
        card.render_in_flight(spot.area, context.frame.area(), context.frame.buffer_mut());
    }
}

/// Where `render` puts everything while nothing glides.
pub fn positions(layout: TableLayout, screen: &TableScreen, palette: &Palette) -> Positions {
    let mut spots = Vec::new();
    if let Some(pool) = layout.pool {
        spots.extend(pool::widget(screen, pool.grid, palette).spots());
    }
    let hands = hands::widgets(screen, &layout.seats, palette);
    spots.extend(hands.iter().flat_map(HandWidget::spots));
    spots.extend(flight(&layout, screen, &hands, palette));
    Positions {
        spots,
        seats: layout.seats,
        pool: layout.pool,
    }
}

/// The card that is on its way from the pool to a hand.
fn flight(
    layout: &TableLayout,
    screen: &TableScreen,
    hands: &[HandWidget],
    palette: &Palette,
) -> Option<Spot> {
    let (step, moment) = screen.now()?;
    let progress = moment.during(Phase::HandOver)?;
    let pool = pool::widget(screen, layout.pool?.grid, palette);
    // In a face-down pool, this is not the step's own index.
    let start = pool.grid.card(pool.draw?.to);
    let landing = hands.iter().find_map(HandWidget::landing)?;
    let area = between(start, landing, progress);
    let holder = Holder::Hand(step.hand()?);
    Some(Spot::new(holder, screen.tile_of(step), Tone::Picked, area))
}

/// Covers this share of the pool's rows with the table, from the bottom up.
fn fold(context: &mut Context, pane: Rect, share: f32) {
    let lower_edge = Rect::new(pane.x, pane.bottom(), pane.width, 0);
    let mut folded = between(lower_edge, pane, share);
    folded.height = pane.bottom() - folded.y;
    context.cover_rows(folded);
}

/// A bridge board's number, dealer and vulnerability, if all of them fit.
fn render_board(context: &mut Context, area: Rect, board: &Board) {
    let facts = Text::from_iter(context.language().board(board));
    let needed = Size::new(cells(facts.width()), cells(facts.height()));
    if holds(area.as_size(), needed) {
        context.draw(facts.style(context.palette.quiet), area);
    }
}
