//! All of the table's state, in `App`. The event loop changes it; views only read it.
//!
//! `update` turns an event into an action and does it, by way of `dialogs`, `files`, `lecture`, `odds`,
//! `search` and `seats`. `active_keys` says which keys count at the moment, and `gliding` lets a change
//! be seen.

mod active_keys;
mod dialogs;
mod files;
mod gliding;
mod lecture;
mod odds;
mod search;
mod seats;
mod update;

use std::time::Duration;

pub use odds::watch_of;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use strum::VariantArray;
pub use update::Flow;

use super::action::{Direction, Tab};
use super::context::Detail;
use super::dialogs::Dialog;
use super::glide::Glide;
use super::job::{Job, JobResult};
use super::lecture::{Slide, caption};
use super::palette::Palette;
use super::playhead::{Playback, Playhead};
use super::screens::boards::BoardsScreen;
use super::screens::fairness::FairnessScreen;
use super::screens::memory::MemoryScreen;
use super::screens::race::Race;
use super::screens::table::{Odds, TableScreen};
use super::search::{Draws, PendingSearch, TableFilter};
use super::speed::Speed;
use super::{Launch, StepSize};
use crate::dealing::{DealNumber, Setup, Table};
use crate::game::Game;
use crate::render::{Charset, DisplayOptions, ShownHands};
use crate::text::{Message, Text};

pub const HEADER_ROWS: u16 = 1;

pub struct App {
    pub display: DisplayOptions,
    pub speed: Speed,
    pub step_size: StepSize,
    pub tab: Tab,
    /// A file's deals. While there are any, the Table tab shows them, and Fairness tests them.
    pub boards: Option<BoardsScreen>,
    pub dialog: Option<Dialog>,
    /// Takes the sentence's place until the next action.
    pub notice: Option<String>,
    /// While it lasts, the screen does not play on.
    pub glide: Option<Glide>,
    pub table: TableScreen,
    pub race: Playhead<Race>,
    pub fairness: FairnessScreen,
    pub memory: MemoryScreen,
    /// The window's size, which decides what some keys do.
    window: Size,
    /// Where the lecture stands, while one is given.
    pub slide: Option<Slide>,
    pub filter: Option<TableFilter>,
    /// Where the deal on the table comes from, if it is not one of the seed's own.
    pub drawn: Option<Draws>,
    search: Option<PendingSearch>,
    /// How many searches have been started.
    searches: u64,
    /// The name of a file that is being read.
    opening: Option<String>,
    /// Those that the command line asked for, in its game.
    first_seats: Option<(Game, ShownHands)>,
    /// What the command line asked for. Its game stays on offer, and its landlord in force.
    /// A game's file that is opened later takes that game's place.
    launch: Launch,
}

impl App {
    pub fn new(mut launch: Launch) -> Self {
        let motion = launch.motion;
        let number = launch.number;
        let setup = &launch.setup;
        let odds = Odds::new(setup, launch.question.take());
        let mut app = Self {
            display: launch.display,
            speed: Speed::OPENING,
            step_size: launch.step_size,
            tab: Tab::Table,
            boards: None,
            dialog: None,
            notice: None,
            glide: None,
            table: TableScreen::new(Table::new(setup, number), odds, launch.marks, motion),
            race: Playhead::new(Race::new(setup, number), motion),
            fairness: FairnessScreen::new(setup, number, motion),
            memory: MemoryScreen::new(setup, number, motion),
            opening: None,
            first_seats: None,
            window: Size::ZERO,
            slide: None,
            filter: launch.filter.clone(),
            drawn: None,
            search: None,
            searches: 0,
            launch,
        };
        if let Some(boards) = app.launch.boards.take() {
            app.browse(boards);
        }
        app.first_seats = app.launch.seats.map(|seats| (app.game().clone(), seats));
        app.hide_new_deal();
        app.tell_notes(&app.launch.notes.clone());
        app.start_search(number, Direction::Forward);
        let warning = app.launch.filter_warning.take();
        if let Some(warning) = warning.filter(|_| !app.hides_seats()) {
            app.open_condition_with(&warning);
        }
        if let Some(slide) = app.launch.slide {
            app.show_slide(slide);
        }
        app
    }

    pub fn setup(&self) -> &Setup {
        &self.table.setup
    }

    /// The one that the present screen shows.
    pub fn game(&self) -> &Game {
        match &self.boards {
            Some(screen) => &screen.boards.shape.game,
            None => self.setup().game(),
        }
    }

    /// Those on offer. Cards without suits cannot be drawn, so their file has only its audit.
    pub fn tabs(&self) -> &'static [Tab] {
        match &self.boards {
            Some(screen) if screen.boards.shape.numbering.has_suits() => {
                &[Tab::Table, Tab::Fairness]
            }
            Some(_) => &[Tab::Fairness],
            None => Tab::VARIANTS,
        }
    }

    pub fn number(&self) -> DealNumber {
        self.table.table().number()
    }

    /// What is printed when the table closes: the command that brings the deal back.
    pub fn closing_words(&self) -> String {
        let language = self.display.language;
        match self.command() {
            // No seed brings back a file's deal or the lecture's.
            _ if self.slide.is_some() || self.boards.is_some() => String::new(),
            Some(command) => format!("{}\n{command}\n", language.text(Text::Replay)),
            None => format!("{}\n", language.text(Text::ReplayAltered)),
        }
    }

    /// From the top down: for the header or a slide's words, for the screen, and for the footer.
    pub fn bands(&self, window: Rect) -> [Rect; 3] {
        let top_rows = match self.slide {
            Some(_) => caption::rows(window, self.display),
            None => HEADER_ROWS,
        };
        Layout::vertical([Length(top_rows), Fill(1), Length(1)]).areas(window)
    }

    pub fn detail(&self) -> Detail {
        self.slide
            .map_or(Detail::All, |slide| slide.content().shows)
    }

    pub fn palette(&self) -> Palette {
        Palette::of(self.display).with_faces(self.game().faces())
    }

    /// The room that the screen has.
    fn body(&self) -> Size {
        let [_, body, _] = self.bands(self.window.into());
        body.as_size()
    }

    /// What the screen in sight plays. The others stand still.
    pub fn playback(&self) -> &Playback {
        match (self.tab, &self.boards) {
            (Tab::Table, Some(boards)) => &boards.playhead,
            (Tab::Table, None) => &self.table.playhead,
            (Tab::Race, _) => &self.race,
            (Tab::Fairness, _) => &self.fairness.playhead,
            (Tab::Memory, _) => &self.memory.playhead,
        }
    }

    fn playback_mut(&mut self) -> &mut Playback {
        match (self.tab, &mut self.boards) {
            (Tab::Table, Some(boards)) => &mut boards.playhead,
            (Tab::Table, None) => &mut self.table.playhead,
            (Tab::Race, _) => &mut self.race,
            (Tab::Fairness, _) => &mut self.fairness.playhead,
            (Tab::Memory, _) => &mut self.memory.playhead,
        }
    }

    /// Work to be done away from the keys: a file, odds, a search, or what the screen in sight wants.
    pub fn job(&self) -> Option<Job> {
        if let Some(name) = &self.opening {
            return Some(Job::Open(self.launch.host, name.clone(), self.display));
        }
        if let Some(job) = self.odds_job() {
            return Some(job);
        }
        match (&self.search, self.tab) {
            (Some(search), _) => Some(Job::Search(search.clone())),
            (None, Tab::Fairness) => self.fairness.job().map(Job::Audit),
            (None, Tab::Table) if self.boards.is_none() => self.table.count_job().map(Job::Count),
            _ => None,
        }
    }

    pub fn receive(&mut self, done: JobResult) {
        match done {
            JobResult::Audit(samples, job) => self.fairness.receive(samples, &job),
            JobResult::Search(result, search) => self.take_search_result(result, search),
            JobResult::TypedOdds(odds) => self.take_typed_odds(odds),
            JobResult::Counted(answer, job) => self.table.odds.receive(answer, job),
            JobResult::Opened(opened, name) => self.take_opened(name, opened),
        }
    }

    /// Whether time changes anything. While it does not, the program sleeps.
    pub fn is_moving(&self) -> bool {
        self.glide.is_some() || self.playback().is_moving()
    }

    pub fn tick(&mut self, mut elapsed: Duration) {
        // One thing moves at a time, so the screen plays on only in what a glide leaves over.
        if let Some(glide) = &mut self.glide {
            match glide.tick(elapsed) {
                Some(left_over) => elapsed = left_over,
                None => return,
            }
            self.glide = None;
        }
        let speed = self.speed_in_sight();
        if self.table.playhead.is_playing() {
            self.speed = self.speed.after(elapsed);
        }
        self.playback_mut().tick(elapsed, speed);
        self.fold_if_due();
    }

    /// Only the table opens slowly.
    fn speed_in_sight(&self) -> Speed {
        match self.tab {
            Tab::Table => self.speed,
            _ => self.speed.past_opening(),
        }
    }

    /// What a press of `+` or `-` makes of the speed.
    fn speed_after(&self, direction: Direction) -> Speed {
        let length = self.playback().timeline.length();
        self.speed_in_sight().changed(direction, length)
    }

    pub fn learn_symbol_width(&mut self, cells: u16) {
        if cells == 2 && self.display.charset == Charset::Unicode {
            self.display.charset = Charset::WideSymbols;
        }
    }

    /// As another deal has it: a landlord chosen by key belongs to one deal only.
    fn next_setup(&self, setup: &Setup) -> Setup {
        let first = &self.launch.setup;
        let is_first_game = setup.game() == first.game();
        let landlord = first.options().landlord.filter(|_| is_first_game);
        let with_landlord = setup.with(|options| options.landlord = landlord);
        with_landlord.unwrap_or_else(|_| setup.clone())
    }

    /// Starts every screen afresh.
    fn redeal(&mut self, setup: &Setup, number: DealNumber) {
        self.search = None;
        self.drawn = None;
        let setup = &self.next_setup(setup);
        let is_new_deal = number != self.number() || setup.seed() != self.setup().seed();
        let table = Table::new(setup, number);
        self.table.lay(table, self.detail());
        if is_new_deal {
            self.hide_new_deal();
        }
        self.race = Playhead::new(Race::new(setup, number), self.launch.motion);
        self.memory = MemoryScreen::new(setup, number, self.launch.motion);
        self.fairness.restart(setup, number);
    }

    fn tell_notes(&mut self, notes: &[String]) {
        self.notice = (!notes.is_empty()).then(|| notes.join(" "));
    }

    fn tell(&mut self, message: Message) {
        self.notice = Some(self.display.language.message(&message));
    }
}
