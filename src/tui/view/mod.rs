//! A whole frame: the header or a slide's words, the screen, a dialog and the footer.

pub mod footer;
mod glyphs;
mod header;

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Clear;

use super::action::{Action, Control, Direction, Hotspots, Tab};
use super::app::{App, HEADER_ROWS};
use super::context::Context;
use super::dialogs::Dialog;
use super::lecture::caption;
use super::palette::Palette;
use super::screens::boards::BoardsScreen;
use super::screens::race::{self, RaceLayout};
use super::screens::table::{self, TableLayout};
use super::screens::{fairness, memory};
use super::widgets::geometry::below;
use super::widgets::pane::Spacing;
use super::widgets::seating::Seats;
use super::widgets::sentence::Sentence;
use crate::i18n::say;

pub const USUAL_SIZE: Size = Size::new(80, 24);
const SMALLEST: Size = Size::new(50, 16);
/// How many rows more than the smallest are tried, to tell what size a game needs.
const MOST_EXTRA_ROWS: u16 = 200;

/// A screen, laid out.
enum Body<'a> {
    Table(TableLayout),
    Race(RaceLayout),
    Fairness,
    Memory,
    Boards(&'a BoardsScreen, Seats),
}

pub fn render(frame: &mut Frame, app: &App) -> Hotspots {
    let palette = app.palette();
    let area = frame.area();
    frame.buffer_mut().set_style(area, palette.ground);
    let [_, middle, _] = app.bands(area);
    let mut context = Context {
        frame,
        palette: &palette,
        spacing: Spacing::for_screen(middle),
        hotspots: Hotspots::default(),
        notice: app.notice.as_deref(),
        hides_sentence: is_prompt_untrue(app),
        notice_area: None,
        glide: app.glide.as_ref(),
        detail: app.detail(),
        speed: app.speed,
        typed_index: app.index_being_chosen(),
    };
    match lay_out(app, area, &palette) {
        Some(body) => render_body(&mut context, app, body),
        None => render_too_small(&mut context, app),
    }
    let ground = palette.ground.bg.unwrap_or_default();
    glyphs::fit(context.frame.buffer_mut(), app.display, ground);
    context.hotspots
}

/// A screen begins by saying what Space and the arrows do, but in the lecture they turn slides.
fn is_prompt_untrue(app: &App) -> bool {
    app.slide.is_some()
        && app.has_effect(Action::Control(Control::PlayOrPause))
        && !app.playback().can_go(Direction::Back)
}

/// Whether the screen in sight can be drawn in a window of this size.
pub fn fits(app: &App, window: Rect) -> bool {
    lay_out(app, window, &app.palette()).is_some()
}

fn lay_out<'a>(app: &'a App, whole: Rect, palette: &Palette) -> Option<Body<'a>> {
    let [top, area, _] = app.bands(whole);
    if whole.width < SMALLEST.width || whole.height + HEADER_ROWS < SMALLEST.height + top.height {
        return None;
    }
    Some(match (app.tab, &app.boards) {
        (Tab::Table, Some(boards)) => Body::Boards(boards, boards.fit(area, palette)?),
        (Tab::Table, None) => Body::Table(TableLayout::fit(&app.table, area, palette)?),
        (Tab::Race, _) => Body::Race(RaceLayout::fit(&app.race.timeline, area, palette)?),
        (Tab::Fairness, _) => Body::Fairness,
        (Tab::Memory, _) => Body::Memory,
    })
}

fn render_body(context: &mut Context, app: &App, body: Body) {
    let whole = context.frame.area();
    let [top, middle, bottom] = app.bands(whole);
    // The class must see the pool that it chooses an index from.
    let room_for_form = match &body {
        Body::Table(layout) if layout.pool.is_some() => layout.sentence.union(layout.lower),
        _ => middle,
    };
    match body {
        Body::Table(layout) => table::render(context, &layout, &app.table),
        Body::Race(layout) => race::render(context, &layout, &app.race.timeline),
        Body::Fairness => fairness::render(context, middle, &app.fairness),
        Body::Memory => memory::render(context, middle, &app.memory),
        Body::Boards(boards, seats) => boards.render(context, middle, &seats),
    }
    context.draw_notice(middle);
    // After the screen, whose cards may glide past its edges.
    context.draw(Clear, top);
    match app.slide {
        Some(slide) => caption::render(context, top, slide),
        None => header::render(context, top, app),
    }
    if let Some(dialog) = &app.dialog {
        context.hotspots.add(whole, Action::Close);
        match dialog {
            Dialog::Help(help) => help.render(context, middle),
            Dialog::Picker(picker) => picker.render(context, middle),
            Dialog::Form(form) => form.render(context, middle, room_for_form),
        }
    }
    context.draw(Clear, bottom);
    footer::render(context, bottom, app);
}

fn render_too_small(context: &mut Context, app: &App) {
    let area = context.frame.area();
    // Each step keeps about a terminal's usual shape, and passes through its usual size.
    let larger = |extra_rows: u16| {
        let extra_columns = extra_rows * (USUAL_SIZE.width - SMALLEST.width)
            / (USUAL_SIZE.height - SMALLEST.height);
        Size::new(SMALLEST.width + extra_columns, SMALLEST.height + extra_rows)
    };
    let mut sizes = (0..MOST_EXTRA_ROWS).map(larger);
    let enough = sizes.find(|&size| fits(app, area.union(size.into())));
    let needed = enough.unwrap_or(USUAL_SIZE);
    let text = say!(
        app.display.language,
        TooSmall,
        width = needed.width,
        height = needed.height,
        has_width = area.width,
        has_height = area.height
    );
    let lower = below(area, area.height.saturating_sub(2) / 2);
    // A wide character at the end of a line may reach one cell further.
    let width = lower.width.saturating_sub(1);
    let room = Rect { width, ..lower };
    context.draw(Sentence::of(&text, context.palette.strong).centred(), room);
}
