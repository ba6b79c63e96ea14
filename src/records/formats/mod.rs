//! The formats: a file or a folder for each, with its writer and, if it has one, its reader.
//!
//! Each states what it can hold in a `Format`, and has one row in `table`, which lists the readers
//! too. It writes through an `Encoder`. The bridge formats share `holdings`, and the binary ones
//! read through `blocks`. `sgf` and `diagram` are only read.

mod blocks;
mod bri;
mod csv;
mod dge;
mod diagram;
mod dlm;
mod douzero;
mod dup;
mod encoder;
mod format;
pub mod holdings;
mod json;
mod lin;
pub mod line;
mod pbn;
mod pbn_line;
mod ranks;
mod sgf;
mod table;

pub use blocks::{BlockLayout, TELLING_BYTES};
pub use csv::csv_cell;
pub use diagram::{ordinal, read_diagram};
pub use encoder::{Encoder, FileContents, Hands, WholeFile};
pub use format::{ByteForm, Extras, Format, GameNeeded, Purpose, Writing};
pub use json::json_text;
pub use lin::is_link;
pub use table::{
    FORMATS, RecordFormat, TEXT, asks_for_text, block_layout, format_of_file, read_line,
    text_reader,
};
