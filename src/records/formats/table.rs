//! The table of formats, which the library, the command line and the reader all go by.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::blocks::BlockLayout;
use super::encoder::{Encoder, FileContents};
use super::format::{ByteForm, Extras, FileLimit, Format, GameNeeded, Writing};
use super::{bri, csv, dge, dlm, douzero, dup, json, lin, line, pbn, pbn_line, ranks, sgf};
use crate::records::raw::{RawRecord, TextReader, by_suit};
use crate::text::{Message, ParseNameError, parse_name};

/// Makes the public enum from the rows, so that a format is listed once.
macro_rules! record_formats {
    ($($variant:ident => $format:expr,)+) => {
        /// A format for programs to read. docs/dealing.md describes each.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "the names say it all")]
        pub enum RecordFormat {
            $($variant,)+
        }

        impl RecordFormat {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            pub(crate) const fn row(self) -> &'static Format {
                match self {
                    $(Self::$variant => &$format,)+
                }
            }
        }

        /// Those for programs, between those for people.
        pub const FORMATS: &[&Format] = &[&TEXT, $(&$format,)+ &HTML, &SVG];
    };
}

// A new row goes last, since programs may have stored a variant's number.
record_formats! {
    Line => line::FORMAT,
    Json => json::FORMAT,
    Csv => csv::FORMAT,
    Pbn => pbn::FORMAT,
    PbnLine => pbn_line::FORMAT,
    Ranks => ranks::FORMAT,
    Lin => lin::FORMAT,
    Bri => bri::FORMAT,
    Dge => dge::FORMAT,
    DouZero => douzero::FORMAT,
    Dup => dup::FORMAT,
    Dlm => dlm::FORMAT,
}

const MOST_ON_A_SHEET: u64 = 10_000;
const MOST_IN_A_PICTURE: u64 = 16;

pub const TEXT: Format = Format {
    bytes: ByteForm::Locale,
    extras: Extras::Marks,
    ..Format::new("text", Writing::Printed)
};

const HTML: Format = Format {
    other_extensions: &["htm"],
    extras: Extras::MarksAndOccasion,
    whole_file: Some(FileLimit::MostDeals(MOST_ON_A_SHEET)),
    ..Format::new("html", Writing::Sheet)
};

const SVG: Format = Format {
    extras: Extras::Marks,
    whole_file: Some(FileLimit::MostDeals(MOST_IN_A_PICTURE)),
    ..Format::new("svg", Writing::Picture)
};

impl RecordFormat {
    /// Whether it holds only 52 cards in four hands of 13.
    pub const fn is_for_bridge(self) -> bool {
        matches!(self.row().needs, GameNeeded::Bridge)
    }

    /// The name that `--format` takes.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    pub(crate) fn encoder(self, contents: &FileContents) -> Result<Arc<dyn Encoder>, Message> {
        self.row().check_game(contents)?;
        match self.row().writing {
            Writing::Record(new_encoder) => new_encoder(contents),
            _ => unreachable!("the formats for people have no RecordFormat"),
        }
    }
}

impl fmt::Display for RecordFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for RecordFormat {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text, Self::ALL)
    }
}

/// The format that a file's name asks for.
pub fn format_of_file(path: &std::path::Path) -> Option<&'static Format> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    let is_asked_for = |format: &&Format| {
        format.name == extension || format.other_extensions.contains(&extension.as_str())
    };
    FORMATS.iter().copied().find(is_asked_for)
}

/// Whether a file's name asks for plain text, or for nothing in particular.
pub fn asks_for_text(path: &std::path::Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    ["", "txt", "text"].iter().any(|&text| extension == text)
}

// A format that none of the next three lists is not read, or only as other people's logs are.

/// The layout of a binary file that starts so.
pub fn block_layout(start: &[u8]) -> Option<BlockLayout> {
    let layouts = [bri::layout, dge::layout, dup::layout];
    layouts.iter().find_map(|layout| layout(start))
}

/// The reader of a file that has this line near its start.
pub fn text_reader(line: &str) -> Option<Box<dyn TextReader>> {
    let readers = [pbn::new_reader, lin::new_reader, dlm::new_reader];
    readers.iter().find_map(|new_reader| new_reader(line))
}

/// Reads a line that is one deal in any format, also in those that we only read.
pub fn read_line(line: &str) -> Option<Box<RawRecord>> {
    let ours = [json::read, pbn_line::read, ranks::read];
    let mut readers = ours.into_iter().chain([by_suit::read_row, sgf::read]);
    readers.find_map(|read| read(line))
}
