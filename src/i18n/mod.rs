//! Every text that people read, from assets/locales/, and how to fit text to a terminal.

mod findings;
mod fit;
mod language;
mod locale;
mod messages;
mod reading;
mod template;
mod words;

pub use findings::{Subject, p_value, rounded};
pub use fit::{half_width, is_unprintable, pad, printable, shortened, whole_words, width};
pub use language::{Language, is_name_of};
#[cfg(test)]
pub use locale::fake_environment;
pub use locale::{environment, locale_for};
pub(crate) use template::say;
pub use template::{Piece, fill, pieces};
pub use words::span;

include!(concat!(env!("OUT_DIR"), "/texts.rs"));
