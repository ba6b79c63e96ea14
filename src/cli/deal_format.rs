//! Every format that deals are written in, and what each can hold.

use std::path::Path;

use super::document::DocumentKind;
use crate::dealing::{Board, BoardName, DealNumber};
use crate::records::Format;
use crate::render::{DisplayOptions, Encoding};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DealFormat {
    Text,
    Record(Format),
    Document(DocumentKind),
}

impl DealFormat {
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::Record(Format::Line),
        Self::Record(Format::Json),
        Self::Record(Format::Csv),
        Self::Record(Format::Pbn),
        Self::Record(Format::PbnLine),
        Self::Record(Format::Ranks),
        Self::Record(Format::Lin),
        Self::Document(DocumentKind::Dup),
        Self::Record(Format::Bri),
        Self::Record(Format::Dge),
        Self::Document(DocumentKind::Dlm),
        Self::Document(DocumentKind::Html),
        Self::Document(DocumentKind::Svg),
        Self::Record(Format::DouZero),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Record(format) => format.name(),
            Self::Document(kind) => kind.name(),
        }
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "jsonl" | "ndjson" => Some(Self::Record(Format::Json)),
            "pkl" | "pickle" => Some(Self::Record(Format::DouZero)),
            "htm" => Some(Self::Document(DocumentKind::Html)),
            extension => Self::ALL
                .iter()
                .copied()
                .find(|format| format.name() == extension),
        }
    }

    /// Text for people follows the locale. A record's bytes are fixed.
    pub fn encoding(self, display: DisplayOptions) -> Encoding {
        match self {
            Self::Text => display.encoding,
            _ => Encoding::Utf8,
        }
    }

    pub fn is_binary(self) -> bool {
        matches!(
            self,
            Self::Record(Format::Bri | Format::Dge | Format::DouZero)
                | Self::Document(DocumentKind::Dup)
        )
    }

    pub fn is_for_bridge(self) -> bool {
        self.is_for_machines() || matches!(self, Self::Record(format) if format.is_for_bridge())
    }

    pub fn is_for_machines(self) -> bool {
        match self {
            Self::Record(format) => matches!(format, Format::Bri | Format::Dge),
            Self::Document(kind) => kind.is_for_machines(),
            Self::Text => false,
        }
    }

    /// Only cards, with no promise of a board.
    pub fn is_bare(self) -> bool {
        matches!(
            self,
            Self::Record(Format::Line | Format::PbnLine | Format::Ranks | Format::DouZero)
        )
    }

    pub fn holds_occasion(self) -> bool {
        matches!(
            self,
            Self::Record(Format::Pbn) | Self::Document(DocumentKind::Html)
        )
    }

    /// Whether it can hold a dealer or a vulnerability that the board's number does not give.
    pub fn holds_seats(self) -> bool {
        !(self.is_for_machines() || self.is_bare() || self == Self::Record(Format::Csv))
    }

    /// The board as it will be read back, when it is written after `before` others of which the
    /// first was `first`.
    pub fn renamed(self, board: &Board, before: u64, first: &BoardName) -> Board {
        let start = match self {
            Self::Document(kind) if kind.is_for_machines() => first.number().unwrap_or(1),
            _ if self.is_for_machines() || self.is_bare() => 1,
            Self::Record(Format::Lin) if board.name.number().is_none() => 1,
            _ => return board.clone(),
        };
        let number = DealNumber::new(start.saturating_add(before)).unwrap_or(DealNumber::FIRST);
        Board {
            name: BoardName::Number(number),
            number: board.number,
            stated_dealer: board.dealer(),
            stated_vulnerable: board.vulnerable(),
        }
    }
}
