//! What opens on top of a screen: the `Help`, a `Picker` or a `Form`. At most one is open.
//!
//! A `Dialog` edits and draws itself in a `window`. `App` opens it, and acts on its answer.

mod field;
mod form;
mod help;
mod picker;
mod window;

pub use field::TextField;
pub use form::Form;
pub use help::Help;
pub use picker::{Choice, Picker};
use ratatui::layout::{Rect, Size};

use super::action::{Direction, Edit};
use super::context::Context;
use super::keys::Scope;
use crate::render::DisplayOptions;

pub enum Dialog {
    Help(Help),
    Picker(Picker),
    Form(Form),
}

impl Dialog {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Help(_) => Scope::Help,
            Self::Picker(_) => Scope::Picker,
            Self::Form(_) => Scope::Form,
        }
    }

    /// `room` is the screen's, in which the help may have to scroll.
    pub fn edit(&mut self, edit: Edit, room: Size, display: DisplayOptions) {
        match (self, edit) {
            (Self::Help(help), Edit::Move(direction)) => help.scroll(direction, room, display),
            (Self::Help(_), _) => {}
            (Self::Picker(picker), _) => picker.edit(edit),
            (Self::Form(form), _) => form.edit(edit),
        }
    }

    /// Whether there is another line to move to.
    pub fn can_move(&self, direction: Direction, room: Size, display: DisplayOptions) -> bool {
        match self {
            Self::Help(help) => help.can_scroll(direction, room, display),
            Self::Picker(picker) => picker.choices.len() > 1,
            Self::Form(form) => form.fields.len().max(form.offers.len()) > 1,
        }
    }

    /// A form keeps to `room_for_form` as far as it can.
    pub fn render(&self, context: &mut Context, area: Rect, room_for_form: Rect) {
        match self {
            Self::Help(help) => help.render(context, area),
            Self::Picker(picker) => picker.render(context, area),
            Self::Form(form) => form.render(context, area, room_for_form),
        }
    }
}
