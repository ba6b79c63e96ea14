//! What opens on top of a screen. At most one is open.

mod form;
mod help;
mod picker;
mod window;

pub use form::{Field, Form};
pub use help::Help;
pub use picker::{Choice, Picker};
use ratatui::layout::Rect;

use super::action::Edit;
use super::keys::Scope;
use super::screens::Context;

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

    pub fn edit(&mut self, edit: Edit) {
        match self {
            Self::Help(help) => help.edit(edit),
            Self::Picker(picker) => picker.edit(edit),
            Self::Form(form) => form.edit(edit),
        }
    }

    pub fn render(&self, context: &mut Context, area: Rect) {
        match self {
            Self::Help(help) => help.render(context, area),
            Self::Picker(picker) => picker.render(context, area),
            Self::Form(form) => form.render(context, area),
        }
    }
}
