//! All of the program's state. The event loop changes it; views only read it.

mod dialogs;
mod update;

use std::path::PathBuf;
use std::time::Duration;

pub use update::Flow;

use super::action::Screen;
use super::dialogs::Dialog;
use super::playhead::{Player, Playhead};
use super::screens::boards::BoardsScreen;
use super::screens::fairness::{Fairness, Job};
use super::screens::memory::MemoryScreen;
use super::screens::race::Race;
use super::screens::table::TableScreen;
use super::speed::Speed;
use crate::cli::{Charset, Launch, Look, Motion, SeedSource, replay_command};
use crate::dealing::{DealNumber, Setup};
use crate::i18n::Text;

/// What takes the hands' place in a window too small for both.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Hands,
    Code,
}

pub struct App {
    pub look: Look,
    pub speed: Speed,
    pub screen: Screen,
    pub panel: Panel,
    pub dialog: Option<Dialog>,
    /// Takes the sentence's place until the next action.
    pub notice: Option<String>,
    pub table: TableScreen,
    pub race: Playhead<Race>,
    pub fairness: Fairness,
    pub memory: MemoryScreen,
    pub boards: Option<BoardsScreen>,
    motion: Motion,
    /// What the command line asked for. Its game stays on offer, and its landlord in force.
    first_setup: Setup,
    game_file: Option<PathBuf>,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        let Launch {
            look,
            motion,
            setup,
            number,
            seed_source,
            game_file,
            boards,
        } = launch;
        Self {
            look,
            speed: Speed::default(),
            screen: if boards.is_some() {
                Screen::Boards
            } else {
                Screen::Table
            },
            panel: Panel::Hands,
            dialog: None,
            notice: (seed_source == SeedSource::Clock)
                .then(|| look.language.text(Text::SeedFromClock).to_owned()),
            table: TableScreen::new(&setup, number, motion),
            race: Playhead::new(Race::new(&setup, number), motion),
            fairness: Fairness::new(&setup, number, motion),
            memory: MemoryScreen::new(&setup, number, motion),
            boards: boards.map(BoardsScreen::new),
            motion,
            first_setup: setup,
            game_file,
        }
    }

    pub fn setup(&self) -> &Setup {
        self.table.table().setup()
    }

    pub fn number(&self) -> DealNumber {
        self.table.table().number()
    }

    /// What the screen in sight plays. The others stand still.
    pub fn player(&self) -> &dyn Player {
        match (&self.boards, self.screen) {
            (Some(boards), _) => boards,
            (_, Screen::Table | Screen::Boards) => &self.table.playhead,
            (_, Screen::Race) => &self.race,
            (_, Screen::Fairness) => &self.fairness.playhead,
            (_, Screen::Memory) => &self.memory.playhead,
        }
    }

    fn player_mut(&mut self) -> &mut dyn Player {
        match (&mut self.boards, self.screen) {
            (Some(boards), _) => boards,
            (_, Screen::Table | Screen::Boards) => &mut self.table.playhead,
            (_, Screen::Race) => &mut self.race,
            (_, Screen::Fairness) => &mut self.fairness.playhead,
            (_, Screen::Memory) => &mut self.memory.playhead,
        }
    }

    /// Work that the screen in sight wants done on another thread.
    pub fn job(&self) -> Option<Job> {
        self.fairness
            .job()
            .filter(|_| self.screen == Screen::Fairness)
    }

    /// Whether time changes anything. While it does not, the program sleeps.
    pub fn is_moving(&self) -> bool {
        self.player().is_moving()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let speed = self.speed;
        self.player_mut().tick(elapsed, speed);
    }

    pub fn learn_symbol_width(&mut self, cells: u16) {
        if cells == 2 && self.look.charset == Charset::Unicode {
            self.look.charset = Charset::WideSymbols;
        }
    }

    /// What to print once the terminal is given back.
    pub fn farewell(&self) -> String {
        let language = self.look.language;
        if self.boards.is_some() {
            return String::new();
        }
        if self.table.table().is_altered() {
            return format!("{}\n", language.text(Text::ReplayAltered));
        }
        let command = replay_command(
            self.setup(),
            self.number(),
            self.game_file.as_deref(),
            self.look,
        );
        format!("{}\n{command}\n", language.text(Text::Replay))
    }

    /// Starts every screen afresh.
    fn redeal(&mut self, setup: &Setup, number: DealNumber) {
        // A landlord chosen by key belongs to one deal only.
        let landlord = self
            .first_setup
            .options()
            .landlord
            .filter(|_| setup.game() == self.first_setup.game());
        let setup = setup
            .with(|options| options.landlord = landlord)
            .unwrap_or_else(|_| setup.clone());
        self.table = TableScreen::new(&setup, number, self.motion);
        self.race = Playhead::new(Race::new(&setup, number), self.motion);
        self.memory = MemoryScreen::new(&setup, number, self.motion);
        self.fairness.restart(&setup, number);
        self.show(self.screen);
    }

    fn show(&mut self, screen: Screen) {
        self.player_mut().settle();
        self.screen = screen;
        // An empty heat map says nothing, so it fills without being asked.
        if screen == Screen::Fairness {
            self.fairness.start_if_fresh();
        }
    }

    fn tell(&mut self, text: Text) {
        self.notice = Some(self.look.language.text(text).to_owned());
    }
}
