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
use crate::tui::context::Context;
use crate::tui::widgets::geometry::{cells, row, widest};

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
    /// Leads on to a box for a file to open.
    File,
    /// These two answer the question whether the file of this name may be replaced.
    OtherName(String),
    Replace(String),
    Method(Method),
    Generator(Generator),
    Pattern(Pattern),
    /// A process to free.
    Process(String),
}

impl Choice {
    fn section(&self) -> Option<Text> {
        match self {
            Self::Method(_) => Some(Text::TitleMethod),
            Self::Generator(_) => Some(Text::TitleGenerator),
            Self::Pattern(_) => Some(Text::TitlePattern),
            _ => None,
        }
    }

    /// Its name on the command line, and what it is.
    fn describe(&self, language: Language) -> (String, String) {
        let name = match self {
            Self::Game(game) => game.name(),
            Self::Players(_) => language.text(Text::FieldPlayers),
            Self::File => language.text(Text::TitleOpen),
            Self::OtherName(_) => language.text(Text::KeepFile),
            Self::Replace(_) => language.text(Text::ReplaceFile),
            Self::Method(method) => method.name(),
            Self::Generator(generator) => generator.name(),
            Self::Pattern(pattern) => pattern.name(),
            Self::Process(name) => name,
        };
        let about = match self {
            Self::Game(game) => language.name(game.about()),
            Self::Players(players) => say!(language, AboutPlayers, players),
            Self::File => say!(language, AboutFile),
            Self::OtherName(_) => say!(language, AboutKeepFile),
            Self::Replace(name) => say!(language, AboutReplaceFile, name = printable(name)),
            Self::Method(method) if language.name(name) == name => language.method(*method).into(),
            Self::Method(method) => language.method_with_name(*method),
            Self::Generator(Generator::ChaCha) => say!(language, AboutChacha),
            Self::Generator(Generator::Glibc) => say!(language, AboutGlibc),
            Self::Generator(Generator::Msvc) => say!(language, AboutMsvc),
            Self::Pattern(Pattern::Round) => say!(language, AboutRound),
            Self::Pattern(Pattern::Block) => say!(language, AboutBlock),
            Self::Process(_) => String::new(),
        };
        (printable(name), about)
    }
}

pub struct Picker {
    title: Text,
    pub choices: Vec<Choice>,
    in_use: Vec<Choice>,
    pub cursor: usize,
}

impl Picker {
    /// There must be something to choose.
    pub fn new(title: Text, choices: Vec<Choice>, in_use: Vec<Choice>) -> Self {
        let cursor = choices.iter().position(|choice| in_use.contains(choice));
        Self {
            title,
            choices,
            in_use,
            cursor: cursor.unwrap_or(0),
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
        let describe = |choice: &Choice| choice.describe(language);
        let texts: Vec<_> = self.choices.iter().map(describe).collect();
        let name_cells = MOST_NAME_CELLS.min(widest(texts.iter().map(|(name, _)| name)).into());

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
                let heading = |title| Line::styled(language.text(title), palette.accent);
                lines.extend(section.map(heading));
                shown.extend(section.map(|_| None));
            }
            let digit = DIGITS.chars().nth(index).unwrap_or(' ');
            let is_in_use = self.in_use.contains(choice);
            let mark = if is_in_use { '●' } else { ' ' };
            let name = pad(&shortened(&name, name_cells), name_cells + NAME_GAP);
            lines.push(Line::from(vec![
                Span::raw(format!("{digit} {mark} ")),
                Span::styled(name, palette.strong),
                Span::raw(whole_words(&about, about_cells)),
            ]));
            shown.push(Some(index));
        }
        let needed = lines.iter().map(Line::width).max().unwrap_or(0) + width(POINTER) + 1;
        let size = Size::new(cells(needed.max(LEAST_WIDTH)), cells(lines.len()));
        let room = window::open(context, area, self.title, size);
        let list = List::new(lines)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(palette.selected);
        let mut state = ListState::default()
            .with_selected(shown.iter().position(|&index| index == Some(self.cursor)));
        context.frame.render_stateful_widget(list, room, &mut state);
        for (line, index) in (0..).zip(&shown[state.offset()..]) {
            let action = index.map_or(Action::Nothing, Action::Row);
            context.hotspots.add(row(room, line), action);
        }
    }
}
