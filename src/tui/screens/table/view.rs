//! Draws the Table screen.

use ratatui::layout::Rect;

use super::{TableLayout, TableScreen, code, hands, sentence};
use crate::dealing::Method;
use crate::game::Layout;
use crate::i18n::{Text, say};
use crate::records::Board;
use crate::tui::action::{Action, Topic};
use crate::tui::app::{App, Panel};
use crate::tui::paint::{Canvas, Carve, between};
use crate::tui::playhead::Phase;
use crate::tui::widgets;
use crate::tui::widgets::chrome::{Chrome, Titles, bottom_line};
use crate::tui::widgets::pool::PoolView;
use crate::tui::widgets::tile::{Seen, Tile, Tone};

pub fn draw(canvas: &mut Canvas, layout: &TableLayout, app: &App) {
    let (screen, table) = (&app.table, app.table.table());
    let moment = screen.playhead.moment().filter(|_| !screen.is_over());
    let pool = PoolView {
        lit: app.index_being_chosen().map(|index| (index, Tone::Picked)),
        ..PoolView::of_table(table, moment)
    };
    draw_pool_frame(canvas, layout, &pool, app);

    let told = |canvas: &Canvas| sentence::prose(canvas, screen, layout.sentence);
    widgets::sentence::draw(canvas, layout.sentence, app.notice.as_deref(), told);

    let mut flight = None;
    match (layout.code, app.panel) {
        (None, Panel::Code) => code::draw(canvas, layout.hands, screen),
        (beside_pool, _) => {
            if let Some(area) = beside_pool {
                code::draw(canvas, area, screen);
            }
            flight = draw_hands(canvas, layout, screen);
        }
    }

    pool.draw(canvas, &layout.grid);
    for index in table.choices().unwrap_or_default() {
        canvas.on_click(layout.grid.block(index), Action::Choose(index));
    }
    if let Some(((slot, progress), step)) = flight.zip(table.steps().last()) {
        let place = between(layout.grid.cell(step.resting_index()), slot, progress);
        Tile::Card(step.card).draw(canvas, place, Tone::Picked, Seen::Whole);
    }
}

/// Returns where a card is flying to, and how far it has come.
fn draw_hands(
    canvas: &mut Canvas,
    layout: &TableLayout,
    screen: &TableScreen,
) -> Option<(Rect, f32)> {
    let game = screen.table().setup().game();
    let mut flight = None;
    for (hand, seat) in layout.seats.iter().enumerate() {
        let view = hands::view(canvas, screen, hand);
        view.draw(canvas, seat);
        let arriving = view.arriving.filter(|&(_, progress)| progress > 0.0);
        flight = flight.or(arriving.map(|(place, progress)| (seat.fan.slot(place), progress)));
    }
    for (player, hand) in (1..).zip(game.players()) {
        canvas.on_click(layout.seats[hand].area, Action::Landlord(player));
    }
    flight
}

fn draw_pool_frame(canvas: &mut Canvas, layout: &TableLayout, pool: &PoolView, app: &App) {
    let (palette, language, table) = (canvas.palette, canvas.language(), app.table.table());
    let options = table.setup().options();
    let count = say!(language, CardsLeft, count = pool.left());
    let titles = Titles {
        name: language.text(Text::Pool),
        name_style: palette.strong,
        count: &count,
        line_style: palette.line,
    };
    let mut top = layout.pool_chrome.draw(canvas, layout.pool, &titles);

    let mut tags = Vec::new();
    if !options.method.is_fair() {
        tags.push((
            format!(
                "{} · {} ",
                options.method.name(),
                language.text(Text::TagBiased)
            ),
            palette.bad,
        ));
    } else if layout.pool_chrome == Chrome::Box {
        tags.push((format!("{} ", options.method.name()), palette.quiet));
    }
    if options.generator.replays_c() {
        tags.push((
            format!(
                "· {} ",
                say!(
                    language,
                    TagNotForPlay,
                    generator = options.generator.name()
                )
            ),
            palette.bad,
        ));
    }
    for (text, style) in tags {
        let tag = top.take_left(canvas.width(&text));
        canvas.left(tag, &text, style);
        canvas.on_click(tag, Action::Open(Topic::Method));
    }
    if layout.pool_chrome != Chrome::Box {
        return pool.draw_gauge(canvas, top.padded(1));
    }
    draw_phases(canvas, top, &app.table);

    let mut bottom = bottom_line(layout.pool);
    let seconds = app.speed.seconds_a_card(table.setup().route().len());
    let mut captions = vec![say!(language, SpeedNow, seconds = format!("{seconds:.2}"))];
    if table.setup().game().layout() == Layout::Compass {
        captions.push(language.board(&Board::numbered(table.number())).join(" · "));
    }
    for caption in captions {
        let caption = format!(" {caption} ");
        if canvas.width(&caption) + 10 <= bottom.width {
            bottom.width -= canvas.right(bottom, &caption, palette.quiet).width;
        }
    }
    pool.draw_gauge(canvas, bottom.padded(1));
}

/// The step's phases in a row, with the present one lit.
fn draw_phases(canvas: &mut Canvas, line: Rect, screen: &TableScreen) {
    let (palette, language) = (canvas.palette, canvas.language());
    let Some(moment) = screen.playhead.moment().filter(|_| !screen.is_over()) else {
        return;
    };
    let name = |phase: Phase| match phase {
        Phase::Pick => Text::PhasePick,
        Phase::Swap => Text::PhaseSwap,
        Phase::Shrink if screen.table().setup().options().method == Method::Retry => {
            Text::PhaseMark
        }
        Phase::Shrink | Phase::Grow => Text::PhaseShrink,
        Phase::HandOver | Phase::HandBack => Text::PhaseHandOver,
        Phase::Miss => Text::PhaseMiss,
    };
    let labels: Vec<_> = moment
        .phases
        .iter()
        .map(|&phase| (phase, format!(" {} ", language.text(name(phase)))))
        .collect();
    let width: u16 = labels
        .iter()
        .map(|(_, label)| canvas.width(label) + 1)
        .sum();
    let Some(spare) = line.width.checked_sub(width) else {
        return;
    };
    let mut x = line.x + spare / 2;
    for (index, (phase, label)) in labels.iter().enumerate() {
        if index > 0 {
            x = canvas.text(x, line.y, "›", palette.quiet);
        }
        x = canvas.text(
            x,
            line.y,
            label,
            if *phase == moment.phase() {
                palette.selected
            } else {
                palette.quiet
            },
        );
    }
}
