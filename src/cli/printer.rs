//! Deals in any format: `text` for people, or a record for programs.

use std::path::Path;

use super::Failure;
use super::outlet::BoardArgs;
use super::pieces::Stretch;
use super::text::{DealText, Spelling};
use crate::cards::Card;
use crate::dealing::lanes::InstructionSet;
use crate::dealing::{Deal, Dealer, Setup};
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

    pub fn is_for_bridge(self) -> bool {
        matches!(self, Self::Record(format) if format.is_for_bridge())
    }

    pub fn holds_occasion(self) -> bool {
        self == Self::Record(Format::Pbn)
    }

    /// Whether reading the deal back gives this dealer and vulnerability. The bare formats promise
    /// no board at all.
    pub fn holds_seats(self, board: &Board) -> bool {
        self != Self::Record(Format::Csv) || board.follows_cycle()
    }

    /// Whether the board keeps its name when it is written after `before` others.
    pub fn holds_name(self, _board: &Board, _before: u64) -> bool {
        true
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

#[derive(Clone)]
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

    pub fn header(&self) -> &[u8] {
        match self {
            Self::Text(_) => &[],
            Self::Record(writer) => writer.header(),
        }
    }

    /// For deals from another source, in the same output.
    pub fn go_on_as(&mut self, other: Self) {
        *self = other;
    }

    /// A dealer whose hands come in the order that this printer takes quickest.
    pub fn dealer(&self, setup: &Setup) -> Dealer {
        match self {
            Self::Record(writer) => {
                Dealer::new(&setup.with_order(writer.quickest_order(setup.order())))
            }
            _ => Dealer::new(setup),
        }
    }

    /// Deals these numbers with a dealer from [`Printer::dealer`], and appends them.
    pub fn write_dealt(
        &self,
        stretch: Stretch,
        boards: BoardArgs,
        dealer: &mut Dealer,
        out: &mut Vec<u8>,
    ) {
        InstructionSet::best().run(
            #[inline(always)]
            || {
                for number in stretch.numbers() {
                    let board = boards.applied_to(Board::numbered(number));
                    match self {
                        Self::Record(writer) => writer.write_dealt(&board, dealer, number, out),
                        _ => self.write(&board, dealer.deal(number), out),
                    }
                }
            },
        );
    }

    pub fn add(&mut self, board: &Board, deal: &Deal, out: &mut Vec<u8>) -> Result<(), Failure> {
        if let Self::Record(writer) = self {
            writer.check(board)?;
        }
        self.write(board, deal, out);
        Ok(())
    }

    fn write(&self, board: &Board, deal: &Deal, out: &mut Vec<u8>) {
        match self {
            Self::Text(text) => out.extend_from_slice(text.render(board, deal).as_bytes()),
            Self::Record(writer) => writer.write(board, deal, out),
        }
    }
}
