//! Every text that people read, from assets/locales/, and how to fit text to a terminal.

mod findings;
mod fit;
mod language;
mod template;
mod words;

pub use findings::{Subject, p_value, rounded};
pub use fit::{ascii_twin, is_unprintable, pad, printable, width};
pub use language::Language;
pub(crate) use template::say;
pub use template::{Piece, fill, pieces};
pub use words::span;

include!(concat!(env!("OUT_DIR"), "/texts.rs"));
