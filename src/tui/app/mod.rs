//! All of the table's state, in `App`. The event loop changes it; views only read it.
//!
//! `update` turns an event into an action and does it, by way of `dialogs`, `lecture` and `search`.
//! `active_keys` says which keys count at the moment.

mod active_keys;
mod dialogs;
mod lecture;
mod search;
mod update;

use std::time::Duration;

use ratatui::layout::{Rect, Size};
pub use update::Flow;

use super::action::{Direction, Tab};
use super::bands::Bands;
use super::dialogs::Dialog;
use super::job::{Job, JobResult};
use super::keys::Scope;
use super::lecture::{Slide, caption};
use super::playhead::{Playback, Playhead};
use super::screens::boards::BoardsScreen;
use super::screens::fairness::FairnessScreen;
use super::screens::memory::MemoryScreen;
use super::screens::race::Race;
use super::screens::table::{CodePane, TableScreen};
use super::search::{DrawnDeal, PendingSearch, TableFilter, WhenCounted};
use super::speed::Speed;
use super::{DealOrigin, LastDeal, Launch, Motion, StepSize};
use crate::cards::Faces;
use crate::dealing::{Board, DealNumber, Seed, Setup, Table};
use crate::game::BoardMarks;
use crate::render::{Charset, DisplayOptions};
use crate::text::Message;

pub enum Screen {
    Tab(Tab),
    /// A file's deals, which `show` opens on their own.
    Boards(Box<BoardsScreen>),
}

pub struct App {
    pub display: DisplayOptions,
    pub speed: Speed,
    pub step_size: StepSize,
    pub screen: Screen,
    pub code_pane: CodePane,
    pub dialog: Option<Dialog>,
    /// Takes the sentence's place until the next action.
    pub notice: Option<String>,
    pub table: TableScreen,
    pub race: Playhead<Race>,
    pub fairness: FairnessScreen,
    pub memory: MemoryScreen,
    /// The window's size, which decides what some keys do.
    pub window: Size,
    /// Where the lecture stands, while one is given.
    pub slide: Option<Slide>,
    pub filter: Option<TableFilter>,
    /// For the conditions that are typed.
    when_counted: WhenCounted,
    /// The deal on the table, if it is not one of the seed's own.
    pub drawn: Option<DrawnDeal>,
    /// A script's, in place of those that go with a board's number.
    marks: BoardMarks,
    search: Option<PendingSearch>,
    /// How many searches have been started.
    searches: u64,
    motion: Motion,
    seed_for_c: fn() -> Seed,
    /// What the command line asked for. Its game stays on offer, and its landlord in force.
    first_setup: Setup,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        let display = launch.display;
        let motion = launch.motion;
        let number = launch.number;
        let setup = launch.setup;
        let mut app = Self {
            display,
            speed: Speed::default(),
            step_size: launch.step_size,
            screen: match launch.boards {
                Some(boards) => Screen::Boards(Box::new(BoardsScreen::new(boards))),
                None => Screen::Tab(Tab::Table),
            },
            code_pane: CodePane::AsRoomAllows,
            dialog: None,
            notice: launch.notice.map(|text| display.language.text(text).into()),
            table: TableScreen::new(Table::new(&setup, number), motion),
            race: Playhead::new(Race::new(&setup, number), motion),
            fairness: FairnessScreen::new(&setup, number, motion),
            memory: MemoryScreen::new(&setup, number, motion),
            motion,
            seed_for_c: launch.seed_for_c,
            first_setup: setup,
            window: Size::ZERO,
            slide: None,
            when_counted: launch
                .filter
                .as_ref()
                .map(|filter| filter.when_counted)
                .unwrap_or_default(),
            filter: launch.filter,
            drawn: None,
            marks: launch.marks,
            search: None,
            searches: 0,
        };
        app.start_search(number, Direction::Forward);
        if let Some(warning) = launch.filter_warning {
            app.open_condition_with(&warning);
        }
        if let Some(slide) = launch.slide {
            app.show_slide(slide);
        }
        app
    }

    pub fn setup(&self) -> &Setup {
        self.table.table().setup()
    }

    /// Those of the cards that the present screen shows.
    pub fn faces(&self) -> &Faces {
        match &self.screen {
            Screen::Tab(_) => self.setup().game().faces(),
            Screen::Boards(screen) => screen.boards.shape.game.faces(),
        }
    }

    pub fn number(&self) -> DealNumber {
        self.table.table().number()
    }

    pub fn last_deal(&self) -> LastDeal {
        LastDeal {
            table: self.table.table().clone(),
            origin: match &self.drawn {
                Some(drawn) => DealOrigin::Count(drawn.text.clone()),
                None => DealOrigin::Seed,
            },
            display: self.display,
        }
    }

    /// The deal as a bridge board.
    pub fn board(&self) -> Board {
        Board::numbered(self.number(), self.marks)
    }

    pub fn bands(&self, window: Rect) -> Bands {
        let caption_rows = self.slide.map(|_| caption::rows(window, self.display));
        Bands::of(window, caption_rows.unwrap_or(0))
    }

    /// The room that the screen has.
    fn body(&self) -> Size {
        self.bands(self.window.into()).body.as_size()
    }

    pub fn is_code_in_sight(&self) -> bool {
        self.code_pane.is_in_sight(&self.table, self.body())
    }

    /// What the screen in sight plays. The others stand still.
    pub fn playback(&self) -> &dyn Playback {
        match &self.screen {
            Screen::Tab(Tab::Table) => &self.table.playhead,
            Screen::Tab(Tab::Race) => &self.race,
            Screen::Tab(Tab::Fairness) => &self.fairness.playhead,
            Screen::Tab(Tab::Memory) => &self.memory.playhead,
            Screen::Boards(boards) => boards.as_ref(),
        }
    }

    fn playback_mut(&mut self) -> &mut dyn Playback {
        match &mut self.screen {
            Screen::Tab(Tab::Table) => &mut self.table.playhead,
            Screen::Tab(Tab::Race) => &mut self.race,
            Screen::Tab(Tab::Fairness) => &mut self.fairness.playhead,
            Screen::Tab(Tab::Memory) => &mut self.memory.playhead,
            Screen::Boards(boards) => boards.as_mut(),
        }
    }

    /// Work to be done away from the keys: odds, a search, or what the screen in sight wants.
    pub fn job(&self) -> Option<Job> {
        if let Some(job) = self.odds_job() {
            return Some(Job::Odds(job));
        }
        match (&self.search, self.screen_scope()) {
            (Some(search), _) => Some(Job::Search(search.clone())),
            (None, Scope::Fairness) => self.fairness.job().map(Job::Audit),
            _ => None,
        }
    }

    pub fn receive(&mut self, done: JobResult) {
        match done {
            JobResult::Audit(findings) => self.fairness.receive(findings),
            JobResult::Search { serial, result } => self.take_search_result(serial, result),
            JobResult::Odds(odds) => self.take_typed_odds(odds),
        }
    }

    /// Whether time changes anything. While it does not, the program sleeps.
    pub fn is_moving(&self) -> bool {
        self.playback().is_moving()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let speed = self.speed;
        self.playback_mut().tick(elapsed, speed);
    }

    pub fn learn_symbol_width(&mut self, cells: u16) {
        if cells == 2 && self.display.charset == Charset::Unicode {
            self.display.charset = Charset::WideSymbols;
        }
    }

    /// Starts every screen afresh.
    fn redeal(&mut self, setup: &Setup, number: DealNumber) {
        self.search = None;
        self.drawn = None;
        // A landlord chosen by key belongs to one deal only.
        let first = &self.first_setup;
        let is_first_game = setup.game() == first.game();
        let landlord = first.options().landlord.filter(|_| is_first_game);
        let with_landlord = setup.with(|options| options.landlord = landlord);
        let setup = with_landlord.as_ref().unwrap_or(setup);
        self.table = TableScreen::new(Table::new(setup, number), self.motion);
        self.race = Playhead::new(Race::new(setup, number), self.motion);
        self.memory = MemoryScreen::new(setup, number, self.motion);
        self.fairness.restart(setup, number);
    }

    fn tell(&mut self, message: Message) {
        self.notice = Some(self.display.language.message(&message));
    }
}
