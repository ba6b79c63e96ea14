//! Pages and pictures to print or project. Each is one file that fetches nothing.

mod bar_charts;
mod canvas;
mod faces;
mod pictures;
mod report;
mod sheet;

pub use bar_charts::{BarChart, bar_charts, condition_footnote};
pub use pictures::{hands_picture, trace_picture};
pub use report::report_page;
pub use sheet::sheet;

use crate::i18n::Language;
use crate::text::printable;

/// The title and the body are HTML already.
fn page(title: &str, style: &str, body: &str, language: Language) -> String {
    let tag = language.tag();
    format!(
        "<!DOCTYPE html>\n<html lang=\"{tag}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n{body}</body>\n</html>\n"
    )
}

/// A user's text, made safe for HTML and XML.
fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
        // XML has no way to write these.
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
