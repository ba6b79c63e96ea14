//! Deals in any format: `text` for people, or a record for programs.

use std::path::Path;

use super::Failure;
use super::text::{DealText, Spelling};
use crate::cards::Card;
use crate::dealing::{Deal, DealNumber, Dealer, Setup};
use crate::game::Game;
use crate::look::{Encoding, Look};
use crate::records::{Board, Format, Source, Writer};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DealFormat {
    Text,
    Record(Format),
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
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Record(format) => format.name(),
        }
    }

    /// Text for people follows the locale. A record's bytes are fixed.
    pub fn encoding(self, look: Look) -> Encoding {
        match self {
            Self::Text => look.encoding,
            Self::Record(_) => Encoding::Utf8,
        }
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "jsonl" | "ndjson" => Some(Self::Record(Format::Json)),
            extension => Self::ALL
                .iter()
                .copied()
                .find(|format| format.name() == extension),
        }
    }
}

pub enum Printer {
    Text(DealText),
    Record(Writer),
}

impl Printer {
    pub fn new(
        format: DealFormat,
        game: &Game,
        deck: &[Card],
        source: &Source,
        spelling: Spelling,
    ) -> Result<Self, Failure> {
        Ok(match format {
            DealFormat::Text => Self::Text(DealText::new(game, spelling)),
            DealFormat::Record(format) => Self::Record(Writer::new(format, game, deck, source)?),
        })
    }

    pub fn header(&self) -> &str {
        match self {
            Self::Text(_) => "",
            Self::Record(writer) => writer.header(),
        }
    }

    /// Deals these numbers, and appends them.
    pub fn write_run(
        &self,
        setup: &Setup,
        numbers: impl Iterator<Item = DealNumber>,
        out: &mut Vec<u8>,
    ) {
        if let Self::Record(writer) = self {
            return writer.write_run(setup, numbers, out);
        }
        let mut dealer = Dealer::new(setup);
        numbers.for_each(|number| self.write(&Board::numbered(number), dealer.deal(number), out));
    }

    pub fn write(&self, board: &Board, deal: &Deal, out: &mut Vec<u8>) {
        match self {
            Self::Text(text) => out.extend_from_slice(text.render(board, deal).as_bytes()),
            Self::Record(writer) => writer.write(board, deal, out),
        }
    }
}
