//! Every text that people read, from assets/locales/, and how to fit text to a terminal.

mod language;
mod locale;
mod messages;
mod template;

pub use language::{Language, is_name_of};
#[cfg(test)]
pub use locale::fake_environment;
pub use locale::{environment, locale_for};
pub(crate) use template::say;
pub use template::{TemplatePart, fill, pieces};

include!(concat!(env!("OUT_DIR"), "/texts.rs"));
