//! The languages: which one the user reads, and its catalogue of texts.
//!
//! Each language has one file in assets/locales/, which `build.rs` checks against the English one.
//! `Language::message` puts a `Message` into words, and `say!` makes one and does so at once.

mod language;
mod locale;

pub(crate) use language::say;
pub use language::{Language, is_name_of};
#[cfg(test)]
pub use locale::fake_environment;
pub use locale::{environment, locale_for};
