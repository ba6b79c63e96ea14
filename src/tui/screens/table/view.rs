//! Draws the Table screen: the pool, the code, the sentence, the hands and a card in flight.

use ratatui::layout::{Rect, Size};
use ratatui::text::Text;

use super::{TableLayout, TableScreen, code, hands, pool, sentence, summary};
use crate::dealing::Board;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::playhead::Phase;
use crate::tui::speed::Speed;
use crate::tui::widgets::card::{CardWidget, Tone};
use crate::tui::widgets::geometry::{between, cells, holds};
use crate::tui::widgets::oval::Oval;

/// `chosen` is an index that is being typed, for the pool to point at.
pub fn render(
    context: &mut Context,
    layout: &TableLayout,
    screen: &TableScreen,
    board: &Board,
    speed: Speed,
    chosen: Option<usize>,
) {
    if let Some(grid) = layout.grid {
        pool::render(context, layout, grid, screen, speed, chosen);
        context.draw_sentence(sentence::of(screen, context.palette), layout.sentence);
    } else {
        summary::render(context, layout.sentence, screen);
    }
    if let Some(area) = layout.code {
        code::render(context, area, layout.spacing, screen);
    }

    if let Some(area) = layout.seats.oval {
        context.draw(Oval(context.palette), area);
    }
    if let Some(corner) = layout.seats.corner {
        render_board(context, corner, board);
    }
    let groups = hands::groups(screen);
    let mut landing = None;
    for place in &layout.seats.places {
        let widget = hands::widget(screen, &groups, board, place, context.palette);
        context.draw(&widget, place.seat);
        landing = landing.or(widget.landing());
    }
    for (player, hand) in (1..).zip(screen.table().setup().game().players()) {
        if let Some(place) = layout.seats.places.iter().find(|place| place.hand == hand) {
            context.hotspots.add(place.seat, Action::Landlord(player));
        }
    }

    if let Some((step, moment)) = screen.now()
        && let Some(progress) = moment.during(Phase::HandOver)
        && let Some((grid, landing)) = layout.grid.zip(landing)
    {
        let place = between(grid.card(step.resting_index()), landing, progress);
        let card = CardWidget::new(screen.tile_of(step), Tone::Picked, context.palette);
        card.render_in_flight(place, context.frame.area(), context.frame.buffer_mut());
    }
}

/// A bridge board's number, dealer and vulnerability, if all of them fit.
fn render_board(context: &mut Context, area: Rect, board: &Board) {
    let facts = Text::from_iter(context.language().board(board));
    let needed = Size::new(cells(facts.width()), cells(facts.height()));
    if holds(area.as_size(), needed) {
        context.draw(facts.style(context.palette.quiet), area);
    }
}
