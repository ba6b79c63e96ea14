//! These drive the real app by keys, clicks and time, and read the real frames.

mod counting;
mod dialogs;
mod fairness;
mod files;
mod footer;
mod lecture;
mod looks;
mod memory;
mod motion;
mod named;
mod odds;
mod one_seat;
mod phases;
mod race;
mod seats;
mod sizes;
mod snapshots;
mod table;
mod whole_words;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use terminput::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::palette::Palette;
use super::view::render;
use crate::rig::Rig;
use crate::text::width;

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
    Rig::open(&format!("{seed} {arguments}"), width, height)
}

impl Rig {
    /// Presses the keys, and lets all that they start come to rest.
    fn press(&mut self, keys: &str) -> &mut Self {
        // A step may end in the pool's folding, and a job's result may start a glide.
        self.type_keys(keys)
            .wait(10_000.0)
            .wait(10_000.0)
            .wait(10_000.0)
    }

    fn buffer(&self) -> Buffer {
        let mut terminal =
            Terminal::new(TestBackend::new(self.size.width, self.size.height)).unwrap();
        terminal
            .draw(|frame| drop(render(frame, &self.app)))
            .unwrap()
            .buffer
            .clone()
    }

    fn palette(&self) -> Palette {
        self.app.palette()
    }

    /// The style of the first cell of the first place where the phrase stands.
    #[track_caller]
    fn style_of(&self, phrase: &str) -> Style {
        self.buffer()[self.places_of(phrase)[0]].style()
    }

    /// At least one.
    #[track_caller]
    fn places_of(&self, phrase: &str) -> Vec<Position> {
        let text = self.text();
        let mut places = Vec::new();
        for (y, line) in (0..).zip(text.lines()) {
            let starts = line.match_indices(phrase).map(|(start, _)| start);
            places.extend(starts.map(|start| Position::new(width(&line[..start]) as u16, y)));
        }
        assert!(!places.is_empty(), "no '{phrase}' in\n{text}");
        places
    }

    fn mouse(&mut self, kind: MouseEventKind, place: Position) -> &mut Self {
        self.frame();
        self.send(Event::Mouse(MouseEvent {
            kind,
            column: place.x,
            row: place.y,
            modifiers: KeyModifiers::NONE,
        }));
        self
    }

    /// The frame's characters, a line a row.
    fn text(&self) -> String {
        let buffer = self.buffer();
        let line = |row: Rect| {
            let mut line = String::new();
            let mut x = 0;
            while x < row.width {
                line.push_str(buffer[(x, row.y)].symbol());
                x += buffer[(x, row.y)].cell_width().max(1);
            }
            line.trim_end().to_owned() + "\n"
        };
        buffer.area.rows().map(line).collect()
    }

    /// The frame's words, so that a phrase is found even where it wraps.
    fn words(&self) -> String {
        self.text().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn shows(&mut self, phrase: &str) -> &mut Self {
        assert!(
            has_phrase(&self.words(), phrase),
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
        let place = self.places_of(phrase).pop().unwrap();
        self.mouse(MouseEventKind::Down(MouseButton::Left), place)
    }
}

/// A number at either end of the phrase must be the whole of a number in the text.
fn has_phrase(text: &str, phrase: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    text.match_indices(phrase).any(|(start, _)| {
        let runs_back = phrase.starts_with(is_digit) && text[..start].ends_with(is_digit);
        let runs_on =
            phrase.ends_with(is_digit) && text[start + phrase.len()..].starts_with(is_digit);
        !runs_back && !runs_on
    })
}

#[test]
fn a_phrase_is_not_found_inside_a_longer_number() {
    assert!(has_phrase("51 left, then 1 left", "1 left"));
    assert!(!has_phrase("51 left", "1 left") && !has_phrase("deal 12", "deal 1"));
}
