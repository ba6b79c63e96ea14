//! What opens on top of a screen: the `Help`, a `Picker` or a `Form`. At most one is open.
//!
//! Each edits and draws itself in a `window`. `App` opens it, and acts on its answer.

mod field;
mod form;
mod help;
mod picker;
mod window;

pub use field::TextField;
pub use form::Form;
pub use help::Help;
pub use picker::{Choice, Picker};

pub enum Dialog {
    Help(Help),
    Picker(Picker),
    Form(Form),
}
