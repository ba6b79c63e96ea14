//! Logs of named cards, in which any word may be a card.
//!
//! A French card is known by its spelling, so `find` can pick cards out of any text, and the layout
//! follows from where they stand. Here it is the other way round: the layout must show the cards.
//!
//! A `WordCutter` cuts lines into `WordRecord`s, with `plain` for bare words and `quoted` for JSON
//! and its like. With a game, `NamedReader` makes raw records of those. Without one, a `WordSample`
//! of the file's start first finds the deck: a built-in one, or one that `deck_words` learns.

mod cutter;
mod deck_words;
mod plain;
mod quoted;
mod reader;
mod sample;
mod word_parts;

pub use reader::NamedReader;
pub use sample::{FoundDeck, WordSample};

/// Words that stand together in a record. They may be cards, or anything else.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct WordGroup {
    /// The keys that lead to it, such as `data.cards`.
    field: String,
    /// Whose it is, in the file's words.
    label: String,
    /// A name of several words is one of them, where the text shows its end.
    words: Vec<String>,
    /// If not, the sign that parts the words may also stand inside a name.
    is_quoted: bool,
}
