//! Pages and pictures to print or project. Each is one file that fetches nothing.

mod bar_charts;
mod canvas;
mod faces;
mod pictures;
mod sheet;

pub use bar_charts::{BarChart, bar_charts, condition_footnote};
pub use pictures::{hands_picture, trace_picture};
pub use sheet::sheet;

use crate::text::printable;

/// A user's text, made safe for HTML and XML.
fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for c in printable(text).chars() {
        match c {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            '\'' => safe += "&#39;",
            // XML has no way to write these.
            '\u{fffe}' | '\u{ffff}' => safe.push(char::REPLACEMENT_CHARACTER),
            _ => safe.push(c),
        }
    }
    safe
}
