//!

mod escape;
mod message;
mod width;

pub use escape::{half_width, is_direction_mark, is_unprintable, printable};
pub(crate) use message::{Message, message};
pub use width::{pad, shortened, whole_words, width};
