//!

mod read;
mod scan;
pub mod write;

pub use read::PbnReader;
