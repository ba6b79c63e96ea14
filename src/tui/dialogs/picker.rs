//! A list to choose one line from.

use ratatui::layout::{Rect, Size};

use super::open_box;
use crate::dealing::{Generator, Method, Options, Pattern};
use crate::game::Game;
use crate::i18n::{Language, Text, printable};
use crate::tui::action::Action;
use crate::tui::input::{Direction, Key};
use crate::tui::paint::{Canvas, Carve, cells};

/// The keys of the first rows.
const DIGITS: &str = "1234567890";

#[derive(Clone, PartialEq)]
pub enum Choice {
    Game(Game),
    Method(Method),
    Generator(Generator),
    Pattern(Pattern),
    /// A process to free.
    Process(String),
}

impl Choice {
    fn section(&self) -> Option<Text> {
        match self {
            Self::Game(_) | Self::Process(_) => None,
            Self::Method(_) => Some(Text::TitleMethod),
            Self::Generator(_) => Some(Text::TitleGenerator),
            Self::Pattern(_) => Some(Text::TitlePattern),
        }
    }

    /// Its name on the command line, and what it is.
    fn describe(&self, language: Language) -> (String, String) {
        let (name, about) = match self {
            Self::Game(game) => return (printable(game.name()), language.name(game.about())),
            Self::Process(name) => return (printable(name), String::new()),
            Self::Method(method) => (method.name(), language.method(*method)),
            Self::Generator(generator) => (
                generator.name(),
                language.text(match generator {
                    Generator::ChaCha => Text::AboutChacha,
                    Generator::Glibc => Text::AboutGlibc,
                    Generator::Msvc => Text::AboutMsvc,
                }),
            ),
            Self::Pattern(pattern @ Pattern::Round) => {
                (pattern.name(), language.text(Text::AboutRound))
            }
            Self::Pattern(pattern @ Pattern::Block) => {
                (pattern.name(), language.text(Text::AboutBlock))
            }
        };
        (name.to_owned(), about.to_owned())
    }
}

pub struct Picker {
    title: Text,
    choices: Vec<Choice>,
    in_use: Vec<Choice>,
    cursor: usize,
}

enum Line {
    Section(Text),
    Choice(usize),
}

impl Picker {
    /// There must be something to choose.
    pub fn new(title: Text, choices: Vec<Choice>, in_use: Vec<Choice>) -> Self {
        let cursor = choices
            .iter()
            .position(|choice| in_use.contains(choice))
            .unwrap_or(0);
        Self {
            title,
            choices,
            in_use,
            cursor,
        }
    }

    pub fn of_dealing(options: Options) -> Self {
        let mut choices: Vec<Choice> = Method::ALL.iter().copied().map(Choice::Method).collect();
        choices.extend(Generator::ALL.iter().copied().map(Choice::Generator));
        choices.extend(Pattern::ALL.iter().copied().map(Choice::Pattern));
        let in_use = vec![
            Choice::Method(options.method),
            Choice::Generator(options.generator),
            Choice::Pattern(options.pattern),
        ];
        Self::new(Text::TitleDealing, choices, in_use)
    }

    pub fn choice(&self, row: usize) -> Option<&Choice> {
        self.choices.get(row)
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        self.cursor = direction.turn(self.cursor, self.choices.len());
    }

    pub fn press(&mut self, key: Key) -> Option<Action> {
        match key.half_width() {
            Key::Char(' ') => return Some(Action::Confirm),
            Key::Char(digit @ '0'..='9') => return DIGITS.find(digit).map(Action::Row),
            Key::Left | Key::PageUp | Key::BackTab | Key::Char('k' | 'p') => {
                self.move_cursor(Direction::Back)
            }
            Key::Right | Key::PageDown | Key::Tab | Key::Char('j' | 'n') => {
                self.move_cursor(Direction::On)
            }
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.choices.len() - 1,
            _ => {}
        }
        None
    }

    fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        let mut section = None;
        for (index, choice) in self.choices.iter().enumerate() {
            if std::mem::replace(&mut section, choice.section()) != section {
                lines.extend(section.map(Line::Section));
            }
            lines.push(Line::Choice(index));
        }
        lines
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const LEAD: u16 = 6;
        let (palette, language) = (canvas.palette, canvas.language());
        let texts: Vec<_> = self
            .choices
            .iter()
            .map(|choice| choice.describe(language))
            .collect();
        let name_width = texts
            .iter()
            .map(|(name, _)| canvas.width(name) + 2)
            .max()
            .unwrap_or(0)
            .min(20);
        let about_width = texts
            .iter()
            .map(|(_, about)| canvas.width(about).min(60) + 1)
            .max()
            .unwrap_or(0);
        let lines = self.lines();
        let size = Size::new(
            (LEAD + name_width + about_width).max(24),
            cells(lines.len()),
        );
        let room = open_box(canvas, area, self.title, size);

        let at_cursor = lines
            .iter()
            .position(|line| matches!(line, Line::Choice(row) if *row == self.cursor));
        let scroll = (at_cursor.unwrap_or(0) + 1).saturating_sub(room.height.into());
        for (mut row, line) in room.rows().zip(&lines[scroll..]) {
            let index = match *line {
                Line::Section(title) => {
                    canvas.left(row, language.text(title), palette.accent);
                    continue;
                }
                Line::Choice(index) => index,
            };
            let is_at_cursor = index == self.cursor;
            let style = |usual| {
                if is_at_cursor {
                    palette.selected
                } else {
                    usual
                }
            };
            canvas.fill(row, style(palette.rail));
            canvas.on_click(row, Action::Row(index));
            let pointer = if is_at_cursor { '▶' } else { ' ' };
            let digit = DIGITS.chars().nth(index).unwrap_or(' ');
            let in_use = if self.in_use.contains(&self.choices[index]) {
                '●'
            } else {
                ' '
            };
            canvas.left(
                row.take_left(LEAD),
                &format!("{pointer} {digit} {in_use}"),
                style(palette.rail),
            );
            canvas.left(
                row.take_left(name_width),
                &texts[index].0,
                style(palette.strong),
            );
            canvas.left(row, &texts[index].1, style(palette.rail));
        }
    }
}
