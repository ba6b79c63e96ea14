//! The `App`, run by the page's inputs. Two copies that get the same inputs stay alike.

use std::cell::RefCell;
use std::time::Duration;

use card_table::program::{App, Dialog, Flow, Hotspots, Job, JobResult, Sampler, Text, Topic};
use serde::{Deserialize, Serialize};
use terminput::Event;

use crate::address::{Address, Visit};
use crate::controls::Controls;
use crate::screen::{Grid, Screen, Window};

thread_local! {
    /// A `Host` has plain functions, so `save` leaves its file here.
    static SAVED: RefCell<Option<Effect>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    Event(Event),
    Resize(Window),
    /// So many seconds have passed.
    Tick(f32),
    /// The name of a file in the worker's folder.
    Open(String),
    TakeJob,
    RunJob,
    /// Runs the job, unless this copy has done so, and hands the result to the table.
    FinishJob,
}

/// What only the page can do.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Effect {
    Tell { lines: Vec<String> },
    Copy { address: Address },
    Download { name: String, bytes: Vec<u8> },
    ChooseFile,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    screen: Screen,
    controls: Controls,
    address: Address,
    is_moving: bool,
    has_job: bool,
}

pub struct Table {
    app: App,
    visit: Visit,
    window: Window,
    grid: Grid,
    sampler: Sampler,
    job: Option<Job>,
    result: Option<JobResult>,
}

impl Table {
    /// A bad address gets a message, over a fresh table.
    pub fn start(mut visit: Visit) -> (Self, Option<Effect>) {
        let mut complaint = None;
        let mut launch = visit.launch().unwrap_or_else(|error| {
            visit.forget_address();
            let fresh = visit.launch().expect("no option is left to be wrong");
            let advice = fresh.display.language.text(Text::PageBadAddress);
            let lines = vec![error, advice.to_owned()];
            complaint = Some(Effect::Tell { lines });
            fresh
        });
        launch.host.save = |name, bytes, _| {
            let name = name.to_owned();
            let bytes = bytes.to_vec();
            SAVED.set(Some(Effect::Download { name, bytes }));
            Ok(())
        };
        let table = Self {
            app: App::new(launch),
            visit,
            window: Window::default(),
            grid: Grid::default(),
            sampler: Sampler::default(),
            job: None,
            result: None,
        };
        (table, complaint)
    }

    pub fn handle(&mut self, input: Input) -> Option<Effect> {
        let mut flow = Flow::Continue;
        match input {
            Input::Event(event) => flow = self.handle_event(event),
            Input::Resize(window) => self.window = window,
            Input::Tick(seconds) => self.app.tick(Duration::from_secs_f32(seconds)),
            Input::Open(name) => {
                self.app.dialog = None;
                self.app.start_opening(name);
            }
            Input::TakeJob => self.job = self.app.job(),
            Input::RunJob => self.run_job(),
            Input::FinishJob => {
                self.run_job();
                if let Some(result) = self.result.take() {
                    self.app.receive(result);
                }
            }
        }
        self.grid = self.window.grid_for(&self.app);
        self.app.resize(self.grid.area().as_size());
        match flow {
            Flow::Copy(_) => self.copy_link(),
            _ => SAVED.take().or_else(|| self.replace_file_box()),
        }
    }

    /// Only one copy draws frames, so each finds out for itself what lies under a click.
    fn handle_event(&mut self, event: Event) -> Flow {
        let hotspots = match event {
            Event::Mouse(_) => Screen::draw(&self.app, self.grid).1,
            _ => Hotspots::default(),
        };
        self.app.handle(event, &hotspots)
    }

    fn run_job(&mut self) {
        if let Some(job) = self.job.take() {
            self.result = Some(job.run(&mut self.sampler));
        }
    }

    fn copy_link(&mut self) -> Option<Effect> {
        let has_link = !self.app.replay().names_a_file;
        let notice = if has_link {
            Text::PageCopied
        } else {
            Text::PageNoLink
        };
        self.app.notice = Some(self.app.display.language.text(notice).to_owned());
        let address = self.visit.address_of(&self.app);
        has_link.then_some(Effect::Copy { address })
    }

    /// A typed name finds no file here. The box opens to ask for one, or to say why one was refused.
    fn replace_file_box(&mut self) -> Option<Effect> {
        let is_file_box =
            |dialog: &mut Dialog| matches!(dialog, Dialog::Form(form) if form.topic == Topic::File);
        let Dialog::Form(form) = self.app.dialog.take_if(is_file_box)? else {
            return None;
        };
        Some(match form.error {
            Some(error) => Effect::Tell { lines: vec![error] },
            None => Effect::ChooseFile,
        })
    }

    pub fn frame(&self) -> Frame {
        Frame {
            screen: Screen::draw(&self.app, self.grid).0,
            controls: Controls::of(&self.app),
            address: self.visit.address_of(&self.app),
            is_moving: self.app.is_moving(),
            has_job: self.app.job().is_some(),
        }
    }
}
