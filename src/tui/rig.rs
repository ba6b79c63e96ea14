//! The table without a terminal, for tests and benchmarks.

use std::time::Duration;

use ratatui::layout::Size;

use super::app::{App, Flow};
use super::event_loop::FRAME;
use super::input::{Input, Key};
use super::screens::fairness::Sampler;
use super::terminal::Painter;
use super::view::render;
use crate::cli::launch_of;

/// The real app, views and painter, on a clock that only moves when told.
pub struct Rig {
    pub(super) app: App,
    pub(super) size: Size,
    painter: Painter,
    sampler: Sampler,
}

impl Rig {
    /// Opens the table as these command-line arguments would.
    ///
    /// # Errors
    /// If the program would refuse them.
    pub fn open(arguments: &str, width: u16, height: u16) -> Result<Self, String> {
        let app = App::new(launch_of(arguments).map_err(|failure| failure.to_string())?);
        Ok(Self {
            app,
            size: Size::new(width, height),
            painter: Painter::new(),
            sampler: Sampler::default(),
        })
    }

    /// Presses a key for each character.
    pub fn type_keys(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            self.send(Input::Key(match c {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '\x1b' => Key::Esc,
                '\x08' => Key::Backspace,
                '←' => Key::Left,
                '→' => Key::Right,
                '↑' => Key::Up,
                '↓' => Key::Down,
                '⇤' => Key::Home,
                _ => Key::Char(c),
            }));
        }
        self
    }

    /// Lets this much time pass at once, and does the work of the other thread.
    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.app.tick(Duration::from_secs_f32(seconds));
        if let Some(job) = self.app.job() {
            self.app.fairness.receive(self.sampler.run(&job));
        }
        self
    }

    /// Lets one frame's time pass, and returns the bytes that the terminal would get.
    pub fn frame(&mut self) -> Vec<u8> {
        self.app.tick(FRAME);
        self.painter.paint(render(&self.app, self.size))
    }

    /// Whether anything is in motion.
    pub fn is_moving(&self) -> bool {
        self.app.is_moving()
    }

    pub(super) fn send(&mut self, input: Input) -> Flow {
        self.app.handle(input, self.painter.shown())
    }
}
