//! Draws the Table screen: the pool, the code, the sentence, the hands and a card in flight.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{TableLayout, TableScreen, code, hands, pool, sentence};
use crate::game::Layout;
use crate::i18n::width;
use crate::records::Board;
use crate::tui::action::Action;
use crate::tui::playhead::Phase;
use crate::tui::screens::Context;
use crate::tui::speed::Speed;
use crate::tui::widgets::card::{CardWidget, Tone};
use crate::tui::widgets::geometry::between;

/// `chosen` is an index that is being typed, for the pool to point at.
pub fn render(
    context: &mut Context,
    layout: &TableLayout,
    screen: &TableScreen,
    speed: Speed,
    chosen: Option<usize>,
) {
    pool::render(context, layout, screen, speed, chosen);
    if let Some(area) = layout.code {
        code::render(context, area, layout.spacing, screen);
    }
    context.draw_sentence(sentence::of(screen, context.palette), layout.sentence);
    render_board(context, layout, screen);

    let mut landing = None;
    for (hand, place) in layout.places.iter().enumerate() {
        let widget = hands::widget(screen, hand, place, context.palette);
        context.draw(&widget, place.area());
        landing = landing.or(widget.landing());
    }
    for (player, hand) in (1..).zip(screen.table().setup().game().players()) {
        if let Some(place) = layout.places.get(hand) {
            context.hotspots.add(place.area(), Action::Landlord(player));
        }
    }

    if let Some((step, moment)) = screen.now()
        && let Some(progress) = moment.during(Phase::HandOver)
        && let Some((grid, landing)) = layout.grid.zip(landing)
    {
        let card = CardWidget::alone(screen.tile_of(step), Tone::Picked, context.palette);
        context.draw(
            card,
            between(grid.card(step.resting_index()), landing, progress),
        );
    }
}

/// A bridge board's number, dealer and vulnerability stand in the corner beside North.
fn render_board(context: &mut Context, layout: &TableLayout, screen: &TableScreen) {
    let table = screen.table();
    let north = layout.places.first();
    let Some(north) = north.filter(|_| table.setup().game().layout() == Layout::Compass) else {
        return;
    };
    let x = layout.sentence.x;
    let corner = Rect {
        x,
        width: north.area().x.saturating_sub(x + 1),
        ..north.area()
    };
    let facts = context.language().board(&Board::numbered(table.number()));
    if facts
        .iter()
        .all(|fact| width(fact) <= usize::from(corner.width))
    {
        let lines: Vec<Line> = facts.into_iter().map(Line::from).collect();
        context.draw(Paragraph::new(lines).style(context.palette.quiet), corner);
    }
}
