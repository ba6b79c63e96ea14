//! The formats: a file or a folder for each, with its strict reader beside its writer.
//!
//! Each states what it can hold in a `Format`, and has one row in `table`. It writes through an
//! `Encoder`. The bridge formats share `holdings`, and the binary ones read through `blocks`.

mod blocks;
mod bri;
mod csv;
mod dge;
mod dlm;
mod douzero;
mod dup;
mod encoder;
mod format;
pub mod holdings;
mod json;
mod lin;
mod line;
mod pbn;
mod pbn_line;
mod ranks;
mod table;

pub use blocks::{BlockReader, TELLING_BYTES};
pub use csv::csv_cell;
pub use encoder::{Encoder, FileContents, WholeFile};
pub use format::{BoardNames, ByteForm, Extras, Format, GameNeeded, Purpose, Writing};
pub use json::json_text;
pub use lin::is_link;
#[cfg(feature = "cli")]
pub use table::format_of_file;
pub use table::{FORMATS, RecordFormat, TEXT, block_layout, read_line, text_reader};
