//!

mod csv;
pub mod dlm;
mod douzero;
mod encoder;
pub mod holdings;
mod json;
mod lin;
mod line;
pub mod machine;
mod machine_reader;
mod pbn;
mod ranks;
mod table;

pub use csv::csv_cell;
pub use encoder::{WriteError, Writer, check_is_bridge};
pub use json::{json_string, json_text};
pub use lin::{LinReader, is_lin, is_link};
pub use machine_reader::{Layout, MachineReader, TELLING_BYTES};
pub use pbn::PbnReader;
pub use table::Format;
