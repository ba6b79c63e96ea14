//! These drive the real app by keys, clicks and time, and read the real frames.

mod dialogs;
mod fairness;
mod looks;
mod memory;
mod race;
mod sizes;
mod snapshots;
mod table;

use ratatui::layout::Position;

use super::Rig;
use super::input::Input;
use super::paint::Canvas;
use super::view::render;
use crate::i18n::width;

/// Seed 7 at 80×24.
fn open(arguments: &str) -> Rig {
    open_at(arguments, 80, 24)
}

fn open_at(arguments: &str, width: u16, height: u16) -> Rig {
    let seed = if arguments.contains("--seed") {
        ""
    } else {
        "--seed 7"
    };
    Rig::open(&format!("{seed} {arguments}"), width, height).unwrap()
}

impl Rig {
    /// Presses the keys, and lets all that they start come to rest.
    fn press(&mut self, keys: &str) -> &mut Self {
        self.type_keys(keys).wait(10_000.0)
    }

    fn canvas(&self) -> Canvas {
        render(&self.app, self.size)
    }

    fn text(&self) -> String {
        self.canvas().plain_text()
    }

    /// The frame's words, so that a phrase is found even where it wraps.
    fn words(&self) -> String {
        self.text().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn shows(&mut self, phrase: &str) -> &mut Self {
        assert!(
            self.words().contains(phrase),
            "no '{phrase}' in\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    fn lacks(&mut self, phrase: &str) -> &mut Self {
        assert!(
            !self.words().contains(phrase),
            "'{phrase}' in\n{}",
            self.text()
        );
        self
    }

    /// Clicks the last place where the phrase stands.
    #[track_caller]
    fn click(&mut self, phrase: &str) -> &mut Self {
        self.frame();
        let text = self.text();
        let place = |(line, y): (&str, u16)| {
            Some(Position::new(width(&line[..line.rfind(phrase)?]) as u16, y))
        };
        let place = text.lines().zip(0..).filter_map(place).last();
        self.send(Input::Click(
            place.unwrap_or_else(|| panic!("no '{phrase}' in\n{text}")),
        ));
        self
    }
}
