//!

mod blocks;
pub mod diagram;
mod facts;
mod fields;
mod find;
mod gather;
mod recognise;
mod table;
pub mod tree;

pub use blocks::{Block, Joiner};
pub use fields::Fields;
pub use find::Finder;
pub use gather::{Gathered, Gatherer};
pub use recognise::{Given, Recogniser};
pub use table::CsvReader;
