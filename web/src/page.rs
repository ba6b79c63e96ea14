//! The `App`, run by the page's inputs. Two copies that get the same inputs stay alike.

use std::cell::RefCell;
use std::time::Duration;

use card_table::program::action::{Hotspots, Topic};
use card_table::program::{App, ColourDepth, Dialog, DisplayOptions, Flow};
use card_table::program::{Job, JobResult, Sampler, launch_of, view};
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer};
use serde::{Deserialize, Serialize};
use terminput::Event;

use crate::grid::{Grid, Window};

thread_local! {
    /// A `Host` has plain functions, so `save` leaves its file here.
    static SAVED: RefCell<Option<Effect>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
pub struct Visit {
    /// The address, as a command line.
    args: Vec<String>,
    /// The most wanted first.
    languages: Vec<String>,
}

#[derive(Deserialize)]
pub enum Input {
    Event(Event),
    Resize(Window),
    /// So many seconds have passed.
    Tick(f32),
    /// The name of a file in the worker's folder.
    Open(String),
    TakeJob,
    RunJob,
    /// Hands the result of the job to the table.
    FinishJob,
}

/// What only the page can do.
#[derive(Serialize)]
#[serde(tag = "kind", content = "value")]
pub enum Effect {
    Tell(String),
    CopyLink,
    /// A file's name and bytes.
    Download(String, Vec<u8>),
    ChooseFile,
}

pub struct Page {
    pub app: App,
    pub grid: Grid,
    /// What the canvas holds, as of this copy's last frame. `None` if it must be painted afresh.
    pub painted: Option<Buffer>,
    window: Window,
    sampler: Sampler,
    job: Option<Job>,
    result: Option<JobResult>,
}

impl Page {
    pub fn start(visit: &Visit) -> Result<Self, String> {
        let language = visit.languages.iter().find_map(|tag| tag.parse().ok());
        let display = DisplayOptions {
            language: language.unwrap_or_default(),
            depth: ColourDepth::TrueColour,
            ..DisplayOptions::default()
        };
        let launch = launch_of(&visit.args, display);
        let mut launch = launch.map_err(|error| display.language.message(&error))?;
        launch.host.save = |name, bytes, _| {
            SAVED.set(Some(Effect::Download(name.to_owned(), bytes.to_vec())));
            Ok(())
        };
        Ok(Self {
            app: App::new(launch),
            grid: Grid::default(),
            painted: None,
            window: Window::default(),
            sampler: Sampler::default(),
            job: None,
            result: None,
        })
    }

    pub fn handle(&mut self, input: Input) -> Option<Effect> {
        let mut flow = Flow::Continue;
        match input {
            // Only one copy draws frames, so each finds out for itself what lies under a click.
            Input::Event(click @ Event::Mouse(_)) => {
                let (_, hotspots) = self.render();
                flow = self.app.handle(click, &hotspots);
            }
            Input::Event(event) => flow = self.app.handle(event, &Hotspots::default()),
            Input::Resize(window) => {
                self.window = window;
                self.painted = None;
            }
            Input::Tick(seconds) => self.app.tick(Duration::from_secs_f32(seconds)),
            Input::Open(name) => {
                // The job in hand may be reading an older file of the same name.
                self.job = None;
                self.result = None;
                self.app.start_opening(name);
            }
            Input::TakeJob => self.job = self.app.job(),
            Input::RunJob => self.result = Some(self.job.take()?.run(&mut self.sampler)),
            Input::FinishJob => self.app.receive(self.result.take()?),
        }
        let grid = Grid::of(&self.window, &self.app);
        if grid != self.grid {
            self.grid = grid;
            self.painted = None;
            self.app.resize(grid.area().as_size());
        }
        match flow {
            Flow::Copy(_) => Some(Effect::CopyLink),
            _ => SAVED.take().or_else(|| self.replace_file_box()),
        }
    }

    /// A typed name finds no file here. The box opens to ask for one, or to say why one was refused.
    fn replace_file_box(&mut self) -> Option<Effect> {
        let error = match &self.app.dialog {
            Some(Dialog::Form(form)) if form.topic == Topic::File => form.error.clone(),
            _ => return None,
        };
        self.app.dialog = None;
        Some(error.map_or(Effect::ChooseFile, Effect::Tell))
    }

    /// Into ratatui's terminal in memory.
    pub fn render(&self) -> (Terminal<TestBackend>, Hotspots) {
        let area = self.grid.area();
        let Ok(mut terminal) = Terminal::new(TestBackend::new(area.width, area.height));
        let mut hotspots = Hotspots::default();
        let Ok(_) = terminal.draw(|frame| hotspots = view::render(frame, &self.app));
        (terminal, hotspots)
    }
}
