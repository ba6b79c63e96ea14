//! How things are shown, apart from the table itself.
//!
//! `DisplayOptions` holds the language, the `Charset`, the `Theme` and the `ColourDepth`, which
//! printed text and the table share. A `Printing` says what a card of any deck shows. `words` puts
//! the library's values into a language, `printed` lays out text, and `pages` makes the sheet and the
//! pictures. `memory` has both the words and the text for page frames. Nothing here writes to a stream.

mod charset;
pub mod charts;
pub mod colours;
mod depth;
mod display;
mod formats;
mod histogram_rows;
mod memory;
pub mod pages;
mod printed;
mod printing;
mod shown_hands;
pub mod tiles;
mod words;

pub use charset::{Charset, Encoding};
pub use depth::ColourDepth;
pub use display::{DisplayOptions, Theme};
pub use formats::format_encoder;
pub use memory::memory_text;
pub use printed::{
    Answers, AuditResult, GameSource, Handout, OddsByHand, Replay, Spelling, SuitStyle, grid,
    histograms, odds_text, what_is_dealt,
};
pub use printing::{Indexed, Printing};
pub use shown_hands::ShownHands;
pub use words::{figure_named, odds, p_value, rounded, short_percent, span};
