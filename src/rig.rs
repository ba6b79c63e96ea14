//! The table without a terminal, for tests and benchmarks. The shipped program does not hold it.

use std::time::Duration;

use ratatui::Terminal;
use ratatui::layout::Size;
use terminput::{Event, KeyCode};

use crate::cli::launch_of;
use crate::render::{ColourDepth, DisplayOptions};
use crate::terminal::{FRAME, TerminalBackend};
use crate::tui::action::Hotspots;
use crate::tui::app::{App, Flow};
use crate::tui::job::Job;
use crate::tui::screens::fairness::Sampler;
use crate::tui::view;

/// The real app, views and backend, on a clock that only moves when told.
pub struct Rig {
    pub(crate) app: App,
    pub(crate) size: Size,
    terminal: Terminal<TerminalBackend<Vec<u8>>>,
    hotspots: Hotspots,
    sampler: Sampler,
}

impl Rig {
    /// Opens the table as these command-line arguments would, in English and true colour.
    ///
    /// # Panics
    /// If the program would refuse them.
    pub fn open(arguments: &str, width: u16, height: u16) -> Self {
        let display = DisplayOptions {
            depth: ColourDepth::TrueColour,
            ..DisplayOptions::default()
        };
        Self::open_in(arguments, display, width, height)
    }

    pub(crate) fn open_in(
        arguments: &str,
        display: DisplayOptions,
        width: u16,
        height: u16,
    ) -> Self {
        let arguments = Vec::from_iter(arguments.split_whitespace().map(String::from));
        let mut app = App::new(launch_of(&arguments, display).expect("the arguments are good"));
        let size = Size::new(width, height);
        app.resize(size);
        let backend = TerminalBackend::new(Vec::new(), app.display.encoding, size);
        Self {
            app,
            size,
            terminal: Terminal::new(backend).expect("memory can be written"),
            hotspots: Hotspots::default(),
            sampler: Sampler::default(),
        }
    }

    /// Presses a key for each character.
    pub fn type_keys(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            let code = match c {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                '\x08' => KeyCode::Backspace,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '⇤' => KeyCode::Home,
                '⇟' => KeyCode::PageDown,
                _ => KeyCode::Char(c),
            };
            self.send(Event::Key(code.into()));
        }
        self
    }

    /// Lets this much time pass at once, and does the work of the other thread.
    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.app.tick(Duration::from_secs_f32(seconds));
        if let Some(job) = self.app.job() {
            self.app.receive(job.run(&mut self.sampler));
        }
        // These take a moment each, and come to an end.
        while let Some(job @ Job::Count(_)) = self.app.job() {
            self.app.receive(job.run(&mut self.sampler));
        }
        self
    }

    /// Lets one frame's time pass, and returns the bytes that the terminal would get.
    ///
    /// # Panics
    /// Never: the bytes go to memory.
    pub fn frame(&mut self) -> Vec<u8> {
        self.app.tick(FRAME);
        self.app.resize(self.size);
        self.terminal.backend_mut().size = self.size;
        let drawn = self
            .terminal
            .draw(|frame| self.hotspots = view::render(frame, &self.app));
        drawn.expect("memory can be written");
        std::mem::take(&mut self.terminal.backend_mut().out)
    }

    /// Whether anything is in motion.
    pub fn is_moving(&self) -> bool {
        self.app.is_moving()
    }

    /// What the program would print on quitting.
    #[cfg(test)]
    pub(crate) fn closing_words(&self) -> String {
        self.app.closing_words()
    }

    pub(crate) fn send(&mut self, event: Event) -> Flow {
        self.app.resize(self.size);
        self.app.handle(event, &self.hotspots)
    }
}
