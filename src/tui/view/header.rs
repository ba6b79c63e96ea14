//! The top row: the tabs, and which deal this is.

use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Block;

use crate::cards::CardOrder;
use crate::i18n::{Language, say};
use crate::text::{Text, printable, shortened, width};
use crate::tui::StepSize;
use crate::tui::action::{Action, Direction, Tab, Topic};
use crate::tui::app::App;
use crate::tui::context::Context;
use crate::tui::screens::boards::BoardsScreen;
use crate::tui::search::TableFilter;
use crate::tui::widgets::geometry::cells;

const SEPARATOR: &str = " · ";
/// A narrower row shows only the present tab.
const ALL_TABS_WIDTH: u16 = 80;
const FILE_CELLS: usize = 40;
const GAME_CELLS: usize = 16;
const LEAST_SEED_CELLS: usize = 10;
/// A seed may take this share of the row.
const SEED_SHARE: usize = 8;
/// And a condition this share.
const CONDITION_SHARE: usize = 4;
/// It must leave room to say that the deal was drawn from the count.
const CONDITION_SHARE_BESIDE_A_DRAW: usize = 6;

/// One part of the status.
struct StatusPart {
    text: String,
    /// A narrow row drops the parts with the highest numbers first.
    rank: u8,
    action: Action,
}

fn part(text: impl Into<String>, rank: u8, action: Action) -> StatusPart {
    StatusPart {
        text: text.into(),
        rank,
        action,
    }
}

pub fn render(context: &mut Context, row: Rect, app: &App) {
    context.draw(Block::new().style(context.palette.rail), row);
    let end_of_tabs = render_tabs(context, row, app);
    let mut parts = match &app.boards {
        Some(boards) => boards_status(boards, app.tab, app.display.language),
        None => deal_status(app, row),
    };
    let needed = |parts: &[StatusPart]| {
        let spaced = parts
            .iter()
            .map(|part| width(&part.text) + width(SEPARATOR));
        cells(spaced.sum::<usize>().saturating_sub(width(SEPARATOR)) + 1)
    };
    while needed(&parts) >= row.right() - end_of_tabs
        && let Some(least) = (0..parts.len()).max_by_key(|&index| parts[index].rank)
    {
        parts.remove(least);
    }
    let mut x = row.right() - needed(&parts);
    for (index, part) in parts.into_iter().enumerate() {
        if index > 0 {
            x = context.button(Span::raw(SEPARATOR), x, row, Action::Nothing);
        }
        let style = match part.action {
            Action::Open(Topic::Condition) => context.palette.accent,
            _ => context.palette.rail,
        };
        x = context.button(Span::styled(part.text, style), x, row, part.action);
    }
}

/// Returns the column after them.
fn render_tabs(context: &mut Context, row: Rect, app: &App) -> u16 {
    let tabs = if row.width < ALL_TABS_WIDTH && app.boards.is_none() {
        vec![(app.tab, Action::NextTab(Direction::Forward))]
    } else {
        app.tabs()
            .iter()
            .map(|&tab| (tab, Action::Show(tab)))
            .collect()
    };
    let mut x = row.x;
    for (tab, action) in tabs {
        let mut title = Span::raw(format!(" {} ", context.language().text(title(tab, app))));
        if tab == app.tab {
            title.style = context.palette.selected;
        }
        x = context.button(title, x, row, action);
    }
    x
}

fn title(tab: Tab, app: &App) -> Text {
    match tab {
        Tab::Table if app.boards.is_some() => Text::TabBoards,
        Tab::Table => Text::TabTable,
        Tab::Race => Text::TabRace,
        Tab::Fairness => Text::TabFairness,
        Tab::Memory => Text::TabMemory,
    }
}

fn deal_status(app: &App, row: Rect) -> Vec<StatusPart> {
    let tab = app.tab;
    let language = app.display.language;
    let setup = app.setup();
    let mut parts = Vec::new();
    if let Some(filter) = app.filter.as_ref().filter(|_| tab == Tab::Table) {
        let share = match app.drawn {
            Some(_) => CONDITION_SHARE_BESIDE_A_DRAW,
            None => CONDITION_SHARE,
        };
        // Its text would tell of the hidden hands.
        let room = if app.hides_seats() {
            0
        } else {
            usize::from(row.width) / share
        };
        parts.push(condition_part(filter, room, language));
    }
    if tab != Tab::Memory {
        let game = shortened(&language.name(setup.game().name()), GAME_CELLS);
        parts.push(part(game, 3, Action::Open(Topic::Game)));
    }
    if tab == Tab::Table && app.table.table().is_altered() {
        let altered = say!(language, StatusAltered);
        parts.push(part(altered, 0, Action::ForgetChoices));
    } else {
        let room = LEAST_SEED_CELLS.max(usize::from(row.width) / SEED_SHARE);
        let seed = shortened(&printable(setup.seed().as_str()), room);
        let seed = say!(language, StatusSeed, seed);
        if !app.hides_seats() {
            parts.push(part(seed, 2, Action::Open(Topic::Seed)));
        }
        let number = app.number();
        let (deal, rank) = match app.drawn {
            Some(_) if tab == Tab::Table => (say!(language, StatusDrawn, number), 0),
            _ => (say!(language, StatusDeal, number), 1),
        };
        parts.push(part(deal, rank, Action::Open(Topic::Seed)));
    }
    if tab == Tab::Table && app.offers(Action::ToggleSort) {
        let mut order = order_part(setup.order(), language);
        // A condition or a chosen index says more of the deal than its order does.
        if parts.iter().any(|part| part.rank == 0) {
            order.rank = 2;
        }
        parts.push(order);
    }
    if matches!(tab, Tab::Table | Tab::Memory) && app.step_size == StepSize::Phase {
        let by_phase = say!(language, StatusByPhase);
        parts.push(part(by_phase, 0, Action::ToggleStepSize));
    }
    parts
}

/// The condition itself, where it is short enough to be shown whole.
fn condition_part(filter: &TableFilter, room: usize, language: Language) -> StatusPart {
    let text = filter.text.as_deref().map(|text| printable(text.trim()));
    let text = match text.filter(|text| width(text) <= room) {
        Some(condition) => say!(language, StatusWhere, condition),
        None => say!(language, StatusCondition),
    };
    part(text, 0, Action::Open(Topic::Condition))
}

fn boards_status(screen: &BoardsScreen, tab: Tab, language: Language) -> Vec<StatusPart> {
    let boards = &screen.boards;
    let count = boards.records.len();
    let place = screen.playhead.timeline.step + 1;
    let mut parts = vec![
        part(shortened(&boards.file, FILE_CELLS), 3, Action::Nothing),
        part(language.name(boards.shape.game.name()), 2, Action::Nothing),
    ];
    if tab == Tab::Fairness {
        return parts;
    }
    parts.push(part(
        say!(language, BoardsPlace, place, count),
        0,
        Action::Nothing,
    ));
    if screen.sorted().is_some() {
        parts.push(order_part(screen.order.as_ref(), language));
    }
    parts
}

fn order_part(order: Option<&CardOrder>, language: Language) -> StatusPart {
    let text = order.map_or(Text::StatusDealt, |_| Text::StatusSorted);
    part(language.text(text), 0, Action::ToggleSort)
}
