//!

mod read;
pub mod write;

pub use read::{LinReader, is_lin, is_link};
