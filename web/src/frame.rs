//! All that the page shows of the table: its cells, its buttons and its address.

use card_table::program::action::{Action, Topic};
use card_table::program::keys::{HELP_RANK, KeyGroup};
use card_table::program::view::footer::{hint_word, place_in_lecture};
use card_table::program::{App, Dialog, Theme, keys};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::Position;
use serde::Serialize;
use terminput::KeyEvent;

use crate::grid::Grid;
use crate::page::Page;

/// These hold for any game, so they bring a file's deal back once the file is opened again.
const OPTIONS_OF_ANY_GAME: [&str; 5] = ["seed", "number", "rng", "method", "pattern"];

/// Each option's name and value. A flag has none.
type Address = Vec<(&'static str, Option<String>)>;

#[derive(Serialize)]
pub struct Frame {
    grid: Grid,
    /// The cells that have changed, each after its column, its row and its width.
    cells: Vec<(u16, u16, u16, Cell)>,
    /// While a text box is open.
    caret: Option<Position>,
    language: &'static str,
    keys: Vec<Keys>,
    /// Where the lecture stands, while one is given.
    place: Option<String>,
    address: Address,
    is_moving: bool,
    has_job: bool,
}

/// A group of the table of keys, with its word in the footer and its line in the help.
#[derive(Serialize)]
struct Keys {
    word: Option<&'static str>,
    help: Option<&'static str>,
    buttons: Vec<Button>,
}

#[derive(Serialize)]
struct Button {
    key: KeyEvent,
    label: String,
    has_effect: bool,
    is_in_footer: bool,
}

impl Frame {
    pub fn next(page: &mut Page) -> Self {
        let (terminal, _) = page.render();
        let cells = terminal.backend().buffer();
        let before = page.painted.replace(cells.clone());
        let before = before.unwrap_or_else(|| Buffer::filled(cells.area, Cell::new("")));
        let with_width = |(x, y, cell): (u16, u16, &Cell)| (x, y, cell.cell_width(), cell.clone());
        let app = &page.app;
        let language = app.display.language;
        let has_box = matches!(app.dialog, Some(Dialog::Form(_)));
        Self {
            grid: page.grid,
            cells: before.diff(cells).into_iter().map(with_width).collect(),
            caret: has_box.then(|| terminal.backend().cursor_position()),
            language: language.tag(),
            keys: keys_of(app),
            place: app.slide.map(|slide| place_in_lecture(slide, language)),
            address: address_of(app),
            is_moving: app.is_moving(),
            has_job: app.job().is_some(),
        }
    }
}

/// The most used first, since a small bar shows only some.
fn keys_of(app: &App) -> Vec<Keys> {
    let language = app.display.language;
    let scopes = app.scopes();
    let mut groups = keys::groups(&scopes);
    groups.sort_by_key(|group| rank_of(group, app));
    let mut all = Vec::new();
    for group in groups {
        let hint = group.hint.filter(|_| group.scopes.contains(&scopes[0]));
        let mut buttons = Vec::new();
        for (place, binding) in group.bindings.iter().enumerate() {
            let key = keys::usual_key(&scopes, binding).filter(|_| app.offers(binding.0));
            buttons.extend(key.map(|key| Button {
                key,
                label: keys::label(key, language),
                has_effect: app.has_effect(binding.0),
                is_in_footer: hint.is_some_and(|hint| place < hint.shown),
            }));
        }
        let word = hint.map(|hint| hint_word(hint.label, app).0);
        all.push(Keys {
            word: word.map(|word| language.text(word)),
            help: group.help.map(|(_, help)| language.text(help)),
            buttons,
        });
    }
    all
}

/// As in the footer, but for what a phone needs at hand. The menu does the help's job.
fn rank_of(group: &KeyGroup, app: &App) -> u8 {
    match group.bindings[0].0 {
        Action::Landlord(_) if app.is_at_end() => HELP_RANK,
        Action::Open(Topic::Game) => HELP_RANK,
        Action::Open(Topic::Help) => u8::MAX,
        _ => group.hint.map_or(u8::MAX, |hint| hint.rank),
    }
}

/// What brings back all that the table shows, as far as an address can. None holds a file.
fn address_of(app: &App) -> Address {
    let mut replay = app.replay();
    if app.slide.is_some() {
        replay.options.clear();
    } else if replay.names_a_file {
        let options = &mut replay.options;
        options.retain(|(name, _)| OPTIONS_OF_ANY_GAME.contains(name));
    }
    replay.add("lecture", app.slide.map(|slide| slide.chapter_number()));
    replay.add("lang", [app.display.language.tag()]);
    let theme = app.display.theme;
    replay.add("theme", (theme != Theme::default()).then_some(theme));
    replay.options
}
