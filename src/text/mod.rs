//! Text that every layer needs, whatever the language. It imports nothing else of ours.
//!
//! A `Message` is something to say, as data; `message!` makes one, and `template` fills its slots.
//! `escape` keeps users' text from steering a terminal, `width` fits text into a terminal's columns,
//! `cells` cuts a row of CSV, `names` reads the names of enums, and `word_list` finds a known word.

#[cfg(feature = "records")]
mod cells;
mod escape;
mod message;
mod names;
mod template;
#[cfg(feature = "cli")]
mod width;
#[cfg(feature = "records")]
mod word_list;

#[cfg(feature = "records")]
pub use cells::{cells_of, splitter_for};
pub use escape::{
    FORMULA_STARTS, half_width, is_direction_mark, is_unprintable, printable, quotable,
    spelled_out, without_quotes,
};
pub use message::Explain;
pub(crate) use message::{Message, Text, ToValue, message, slots};
pub(crate) use names::named_enums;
pub use names::{ParseNameError, first_few, parse_name};
pub use template::{TemplatePart, fill, template_parts};
#[cfg(feature = "cli")]
pub use width::{
    first_cells, fits_unbroken, pad, shortened, unbroken_parts, whole_words, width, wrapped,
};
#[cfg(feature = "records")]
pub use word_list::is_among;
