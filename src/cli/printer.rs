//! Deals in any format: `text` for people, or a record for programs.

use super::deal_format::DealFormat;
use super::document::Document;
use super::io::{BoardArgs, Failure};
use crate::cards::Card;
use crate::dealing::lanes::InstructionSet;
use crate::dealing::{Board, Deal, Dealer, Setup};
use crate::game::Game;
use crate::records::Provenance;
use crate::records::formats::{Writer, check_is_bridge};
use crate::render::{DealText, Spelling};
use crate::run::DealRange;

#[derive(Clone)]
pub enum Printer {
    Text(DealText),
    Record(Writer),
    Document(Document),
}

impl Printer {
    pub fn new(
        format: DealFormat,
        game: &Game,
        deck: &[Card],
        source: &Provenance,
        spelling: Spelling,
    ) -> Result<Self, Failure> {
        Ok(match format {
            DealFormat::Text => Self::Text(DealText::new(game, spelling)),
            DealFormat::Record(format) => Self::Record(Writer::new(format, game, deck, source)?),
            DealFormat::Document(kind) => {
                if kind.is_for_machines() {
                    check_is_bridge(kind.name(), game, deck)?;
                }
                Self::Document(Document {
                    kind,
                    game: game.clone(),
                    occasion: source.occasion.clone(),
                    language: spelling.display.language,
                    deals: Vec::new(),
                })
            }
        })
    }

    pub fn header(&self) -> &[u8] {
        match self {
            Self::Text(_) | Self::Document(_) => &[],
            Self::Record(writer) => writer.header(),
        }
    }

    /// For deals from another source, in the same output.
    pub fn go_on_as(&mut self, other: Self) {
        // A document has one heading, which its first deal gives.
        if !matches!(self, Self::Document(document) if !document.deals.is_empty()) {
            *self = other;
        }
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
        range: DealRange,
        boards: BoardArgs,
        dealer: &mut Dealer,
        out: &mut Vec<u8>,
    ) {
        InstructionSet::best().run(
            #[inline(always)]
            || {
                for number in range.numbers() {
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
        match self {
            Self::Document(document) => return document.add(board, deal),
            Self::Record(writer) => writer.check(board)?,
            Self::Text(_) => {}
        }
        self.write(board, deal, out);
        Ok(())
    }

    /// Appends what stands after the last deal, or all of a document.
    pub fn finish(&self, out: &mut Vec<u8>) {
        match self {
            Self::Text(_) => {}
            Self::Record(writer) => out.extend_from_slice(writer.footer()),
            Self::Document(document) => document.write(out),
        }
    }

    fn write(&self, board: &Board, deal: &Deal, out: &mut Vec<u8>) {
        match self {
            Self::Text(text) => out.extend_from_slice(text.render(board, deal).as_bytes()),
            Self::Record(writer) => writer.write(board, deal, out),
            // It is written whole, at the end.
            Self::Document(_) => {}
        }
    }
}
