//! A list to choose one line from.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, List, ListState};

use super::window;
use crate::dealing::{Generator, Method, Options, Pattern};
use crate::game::Game;
use crate::i18n::{Language, say};
use crate::text::{Text, pad, printable, shortened, whole_words, width};
use crate::tui::action::{Action, Direction, Edit};
use crate::tui::screens::Context;
use crate::tui::widgets::geometry::{cells, row};

/// The keys of the first rows.
const DIGITS: &str = "1234567890";
const POINTER: &str = "▶ ";
/// A digit, the mark of what is in use, and a blank after each.
const MARKS_WIDTH: usize = 4;
/// Between a name and the words about it.
const NAME_GAP: usize = 2;
const LEAST_WIDTH: usize = 24;
const MOST_NAME_CELLS: usize = 18;

#[derive(Clone, PartialEq)]
pub enum Choice {
    Game(Game),
    /// Leads on to a box for their number, which is this now.
    Players(usize),
    Method(Method),
    Generator(Generator),
    Pattern(Pattern),
    /// A process to free.
    Process(String),
}

impl Choice {
    fn section(&self) -> Option<Text> {
        match self {
            Self::Game(_) | Self::Players(_) | Self::Process(_) => None,
            Self::Method(_) => Some(Text::TitleMethod),
            Self::Generator(_) => Some(Text::TitleGenerator),
            Self::Pattern(_) => Some(Text::TitlePattern),
        }
    }

    /// Its name on the command line, and what it is.
    fn describe(&self, language: Language) -> (String, String) {
        let (name, about) = match self {
            Self::Game(game) => return (printable(game.name()), language.name(game.about())),
            Self::Players(players) => {
                return (
                    language.text(Text::FieldPlayers).to_owned(),
                    say!(language, AboutPlayers, players),
                );
            }
            Self::Process(name) => return (printable(name), String::new()),
            Self::Method(method) => {
                let about = match language.name(method.name()) {
                    name if name == method.name() => language.method(*method).to_owned(),
                    _ => language.method_named(*method),
                };
                return (method.name().to_owned(), about);
            }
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

    pub fn edit(&mut self, edit: Edit) {
        self.cursor = match edit {
            Edit::Move(direction) => direction.turn(self.cursor, self.choices.len()),
            Edit::MoveToEnd(Direction::Back) => 0,
            Edit::MoveToEnd(Direction::Forward) => self.choices.len() - 1,
            Edit::Text(_) => self.cursor,
        };
    }

    pub fn render(&self, context: &mut Context, area: Rect) {
        let palette = context.palette;
        let language = context.language();
        let texts: Vec<_> = self
            .choices
            .iter()
            .map(|choice| choice.describe(language))
            .collect();
        let widest_name = texts.iter().map(|(name, _)| width(name)).max();
        let name_cells = widest_name.unwrap_or(0).min(MOST_NAME_CELLS);

        let before_about = width(POINTER) + MARKS_WIDTH + name_cells + NAME_GAP;
        let about_cells = usize::from(area.width.saturating_sub(window::FRAME.width))
            .saturating_sub(before_about);

        let mut lines = Vec::new();
        // For each line, the choice that it shows.
        let mut shown = Vec::new();
        let mut section = None;
        for (index, (choice, (name, about))) in self.choices.iter().zip(texts).enumerate() {
            if choice.section() != section {
                section = choice.section();
                lines.extend(
                    section.map(|title| Line::styled(language.text(title), palette.accent)),
                );
                shown.extend(section.map(|_| None));
            }
            let digit = DIGITS.chars().nth(index).unwrap_or(' ');
            let in_use = if self.in_use.contains(choice) {
                '●'
            } else {
                ' '
            };
            lines.push(Line::from(vec![
                Span::raw(format!("{digit} {in_use} ")),
                Span::styled(
                    pad(&shortened(&name, name_cells), name_cells + NAME_GAP),
                    palette.strong,
                ),
                Span::raw(whole_words(&about, about_cells)),
            ]));
            shown.push(Some(index));
        }
        let widest = lines.iter().map(Line::width).max().unwrap_or(0) + width(POINTER) + 1;
        let room = window::open(
            context,
            area,
            self.title,
            Size::new(cells(widest.max(LEAST_WIDTH)), cells(lines.len())),
        );
        let list = List::new(lines)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(palette.selected);
        let mut state = ListState::default()
            .with_selected(shown.iter().position(|&index| index == Some(self.cursor)));
        context.frame.render_stateful_widget(list, room, &mut state);
        for (line, index) in (0..).zip(&shown[state.offset()..]) {
            context
                .hotspots
                .add(row(room, line), index.map_or(Action::Nothing, Action::Row));
        }
    }
}
