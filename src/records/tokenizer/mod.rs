//! Cuts text into fields of words. It knows no card's name.
//!
//! `tree` takes a record's text apart by its brackets and quotes, and `fields` lays that out flat.
//! `parts` joins a small bracket into one cell. What a record says beside its cards goes to `facts`.
//! `spans` and `items` find where a record ends that is no single line, and `table` cuts rows.

mod facts;
mod fields;
mod items;
mod parts;
mod spans;
mod table;
mod tree;

pub use facts::Facts;
pub use fields::{Contents, phrases_of};
pub use items::ListItems;
pub use spans::{RecordText, bracketed_lines};
pub use table::Header;
pub use tree::closing_quote;

/// How a text falls into records.
#[derive(Clone, Default, PartialEq)]
pub enum Cutting {
    /// Each is a line, or runs on while a bracket is open.
    #[default]
    Lines,
    Table(Header),
    /// The file is one list, whose items have so many brackets round them.
    Items(usize),
}
