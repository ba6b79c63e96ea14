//! Other people's logs and tables, which no format's own reader takes.
//!
//! `LogReader` goes through the lines. `splitter` cuts out a record's text, `tree` takes it apart,
//! and `find` picks its groups of cards; `table`, `diagram` and `compass` read layouts that span
//! lines. Then `fields` and `line_groups` settle which groups make a deal, and `recognise` names the
//! game, unless `refusals` finds none near. `evidence` says whether they are cards at all, and how
//! sure that game is. Whatever was taken for granted is kept as a message, for the user to hear.
//!
//! Cards that are not French are read by `named`. `learning` finds a deck that no game has.

mod assumption;
pub mod compass;
pub mod diagram;
mod element;
mod evidence;
mod facts;
mod fields;
mod find;
mod games;
mod hints;
mod learning;
mod line_groups;
mod log;
mod named;
mod probe;
mod recognise;
mod refusals;
mod sample;
mod sgf;
mod splitter;
mod suit_columns;
mod suit_words;
mod table;
pub mod tree;
#[cfg(feature = "cli")]
mod typed;

pub use assumption::assumptions_about;
pub use fields::FieldChoice;
pub use hints::{DeckChoice, GameSource, ReadHints};
pub use line_groups::{Joiner, LineGrouping};
pub use log::LogReader;
pub use named::{FoundDeck, NamedReader, WordSample};
pub use probe::{holds_cards, holds_deal, is_empty_row};
pub use recognise::Recogniser;
pub use sample::is_most;
pub use table::TableReader;
#[cfg(feature = "cli")]
pub use typed::typed_cards;
