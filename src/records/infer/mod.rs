//!

pub mod diagram;
mod facts;
mod fields;
mod find;
mod line_groups;
mod recognise;
mod splitter;
mod table;
pub mod tree;

pub use fields::FieldChoice;
pub use find::Finder;
pub use line_groups::{Joiner, LineGrouping};
pub use recognise::{ReadHints, Recogniser};
pub use splitter::{RecordSplitter, RecordText};
pub use table::TableReader;
