//! A whole frame: the header, the screen, a dialog and the footer.

use ratatui::layout::{Rect, Size};

use super::action::{Action, Screen, Topic};
use super::app::App;
use super::paint::{Canvas, Carve, Prose};
use super::screens::boards::{BoardsLayout, BoardsScreen};
use super::screens::fairness;
use super::screens::memory::{self, MemoryLayout};
use super::screens::race::{self, RaceLayout};
use super::screens::table::{self, TableLayout};
use super::widgets::header::Status;
use super::widgets::{footer, header};
use crate::i18n::{Text, printable, say};

const SMALLEST: Size = Size::new(50, 16);
const USUAL: Size = Size::new(80, 24);

/// A screen, laid out.
enum Body<'a> {
    Table(TableLayout),
    Race(RaceLayout),
    Fairness,
    Memory(MemoryLayout),
    Boards(&'a BoardsScreen, BoardsLayout),
}

pub fn render(app: &App, size: Size) -> Canvas {
    let mut canvas = Canvas::new(size, app.look);
    let Some(body) = lay_out(app, size) else {
        draw_too_small(&mut canvas, app);
        return canvas;
    };
    let (top, middle, bottom) = bands(size);
    let status = status(&canvas, app);
    header::draw(&mut canvas, top, app.screen, status);
    let notice = app.notice.as_deref();
    match body {
        Body::Table(layout) => table::draw(&mut canvas, &layout, app),
        Body::Race(layout) => race::draw(&mut canvas, &layout, &app.race.timeline, notice),
        Body::Fairness => fairness::draw(&mut canvas, middle, &app.fairness, notice),
        Body::Boards(screen, layout) => screen.draw(&mut canvas, &layout, notice),
        Body::Memory(layout) => memory::draw(&mut canvas, &layout, &app.memory, notice),
    }
    let hints = match &app.dialog {
        Some(dialog) => {
            dialog.draw(&mut canvas, middle, app.screen);
            dialog.hints(&canvas)
        }
        None => footer::hints(&canvas, app.screen, play_label(app)),
    };
    footer::draw(&mut canvas, bottom, hints);
    canvas
}

fn bands(size: Size) -> (Rect, Rect, Rect) {
    let mut middle = Rect::from(size);
    let (top, bottom) = (middle.take_top(1), middle.take_bottom(1));
    (top, middle, bottom)
}

fn lay_out(app: &App, size: Size) -> Option<Body<'_>> {
    if size.width < SMALLEST.width || size.height < SMALLEST.height {
        return None;
    }
    let (_, area, _) = bands(size);
    match app.screen {
        Screen::Race => RaceLayout::fit(&app.race.timeline, area, app.look.charset).map(Body::Race),
        Screen::Memory => MemoryLayout::fit(area).map(Body::Memory),
        Screen::Fairness => Some(Body::Fairness),
        Screen::Boards => app
            .boards
            .as_ref()
            .and_then(|boards| Some(Body::Boards(boards, boards.fit(area, app.look.charset)?))),
        Screen::Table => TableLayout::fit(app.setup(), area, app.look.charset).map(Body::Table),
    }
}

fn draw_too_small(canvas: &mut Canvas, app: &App) {
    let area = canvas.area();
    // Each step keeps about a terminal's usual shape, and passes through its usual size.
    let larger = |step: u16| {
        Size::new(
            SMALLEST.width + step * (USUAL.width - SMALLEST.width) / 8,
            SMALLEST.height + step,
        )
    };
    let grown = |size: Size| Size::new(size.width.max(area.width), size.height.max(area.height));
    let needed = (0..200)
        .map(larger)
        .find(|&size| lay_out(app, grown(size)).is_some())
        .unwrap_or(USUAL);
    let (has_width, has_height) = (area.width, area.height);
    let text = say!(
        canvas.language(),
        TooSmall,
        width = needed.width,
        height = needed.height,
        has_width = has_width,
        has_height = has_height
    );
    let prose = Prose::of(text, canvas.palette.strong);
    let height = prose.height(canvas, area.width);
    prose.draw_centred(canvas, area.middle(Size::new(area.width, height)));
}

fn play_label(app: &App) -> Text {
    match app.screen {
        _ if app.player().is_playing() => Text::HintPause,
        Screen::Table => Text::HintDeal,
        _ => Text::HintRun,
    }
}

fn status(canvas: &Canvas, app: &App) -> Vec<Status> {
    let (language, table) = (canvas.language(), app.table.table());
    let part = |text: String, rank, action| Status { text, rank, action };
    let order = |is_sorted| {
        language
            .text(if is_sorted {
                Text::StatusSorted
            } else {
                Text::StatusDealt
            })
            .to_owned()
    };
    if let Some(screen) = &app.boards {
        let place = say!(
            language,
            BoardsPlace,
            place = screen.place + 1,
            count = screen.boards.records.len()
        );
        return vec![
            part(canvas.shorten(&screen.boards.file, 40), 3, Action::Nothing),
            part(
                language.name(screen.boards.shape.game.name()),
                2,
                Action::Nothing,
            ),
            part(place, 0, Action::Nothing),
            part(order(screen.order.is_some()), 1, Action::ToggleSort),
        ];
    }
    let mut parts = Vec::new();
    if app.screen != Screen::Memory {
        let game = canvas.shorten(&language.name(table.setup().game().name()), 16);
        parts.push(part(game, 3, Action::Open(Topic::Game)));
    }
    if app.screen == Screen::Table && table.is_altered() {
        parts.push(part(
            language.text(Text::StatusAltered).to_owned(),
            0,
            Action::ForgetChoices,
        ));
    } else {
        let seed = canvas.shorten(
            &printable(table.setup().seed().as_str()),
            (canvas.area().width / 8).max(10),
        );
        parts.push(part(
            say!(language, StatusSeed, seed = seed),
            2,
            Action::Open(Topic::Seed),
        ));
        parts.push(part(
            say!(language, StatusDeal, number = table.number()),
            1,
            Action::Open(Topic::Seed),
        ));
    }
    if app.screen == Screen::Table {
        parts.push(part(
            order(table.setup().order().is_some()),
            0,
            Action::ToggleSort,
        ));
    }
    parts
}
