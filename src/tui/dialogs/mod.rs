//! What opens on top of a screen. At most one is open.

mod form;
mod help;
mod picker;

pub use form::{Field, Form};
pub use picker::{Choice, Picker};
use ratatui::layout::{Rect, Size};

use super::action::{Action, Screen};
use super::input::{Direction, Key};
use super::keys;
use super::paint::{Canvas, Carve};
use super::widgets::chrome::{Chrome, Titles};
use super::widgets::footer::Hint;
use crate::i18n::Text;

pub enum Dialog {
    Help { scroll: usize },
    Picker(Picker),
    Form(Form),
}

impl Dialog {
    /// Takes a key for itself, or says what it asks of the program.
    pub fn press(&mut self, key: Key, screen: Screen) -> Option<Action> {
        let usual = keys::action(screen, key);
        match (&mut *self, key) {
            (_, Key::Esc) => return Some(Action::Close),
            (Self::Help { .. }, Key::Enter) => return Some(Action::Close),
            (_, Key::Enter) => return Some(Action::Confirm),
            (_, Key::Up) => self.scroll(Direction::Back, screen),
            (_, Key::Down) => self.scroll(Direction::On, screen),
            (Self::Form(form), key) => form.edit(key),
            (Self::Help { .. }, _) => return usual,
            (Self::Picker(_), _)
                if matches!(
                    usual,
                    Some(Action::Quit | Action::NextLanguage | Action::NextTheme)
                ) =>
            {
                return usual;
            }
            (Self::Picker(picker), key) => return picker.press(key),
        }
        None
    }

    pub fn scroll(&mut self, direction: Direction, screen: Screen) {
        match self {
            Self::Help { scroll } => *scroll = help::scrolled(*scroll, direction, screen),
            Self::Picker(picker) => picker.move_cursor(direction),
            Self::Form(form) => form.move_focus(direction),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, screen: Screen) {
        canvas.on_click(canvas.area(), Action::Close);
        match self {
            Self::Help { scroll } => help::draw(canvas, area, screen, *scroll),
            Self::Picker(picker) => picker.draw(canvas, area),
            Self::Form(form) => form.draw(canvas, area),
        }
    }

    pub fn hints(&self, canvas: &Canvas) -> Vec<Hint> {
        let hint = |keys: &[Key], action, label| {
            let keys = keys
                .iter()
                .map(|key| (key.label(canvas.language()), action))
                .collect();
            Hint {
                keys,
                label,
                rank: 0,
            }
        };
        let mut hints = vec![hint(&[Key::Up, Key::Down], Action::Nothing, Text::HintMove)];
        if !matches!(self, Self::Help { .. }) {
            hints.push(hint(&[Key::Enter], Action::Confirm, Text::HintConfirm));
        }
        hints.push(hint(&[Key::Esc], Action::Close, Text::HintClose));
        hints
    }
}

/// Draws a dialog's box in the middle of `area`, and returns the room in it.
fn open_box(canvas: &mut Canvas, area: Rect, title: Text, room: Size) -> Rect {
    let palette = canvas.palette;
    let outline = area.middle(Size::new(room.width + 4, room.height + 2));
    canvas.fill(outline, palette.rail);
    canvas.on_click(outline, Action::Nothing);
    let name = canvas.language().text(title);
    let titles = Titles {
        name,
        name_style: palette.accent,
        count: "",
        line_style: palette.accent.not_bold(),
    };
    Chrome::Box.draw(canvas, outline, &titles);
    Chrome::Box.inside(outline).padded(1)
}
