//! Formats that are laid out only once all their deals are known.

use super::io::{Failure, refuse};
use crate::dealing::{Board, Deal};
use crate::game::Game;
use crate::i18n::Language;
use crate::records::Occasion;
use crate::records::formats::machine;
use crate::render::pages;

const MOST_ON_A_SHEET: u64 = 10_000;
const MOST_IN_A_PICTURE: u64 = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DocumentKind {
    Dup,
    Dlm,
    Html,
    Svg,
}

impl DocumentKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dup => "dup",
            Self::Dlm => "dlm",
            Self::Html => "html",
            Self::Svg => "svg",
        }
    }

    pub fn is_for_machines(self) -> bool {
        matches!(self, Self::Dup | Self::Dlm)
    }

    /// Refuses a board that does not fit after `before` others.
    pub fn check(self, board: &Board, before: u64) -> Result<(), Failure> {
        let format = self.name();
        match self {
            Self::Dup | Self::Dlm if board.name.number() > Some(machine::LAST_BOARD) => {
                Err(refuse!(
                    BoardTooLate,
                    format,
                    last = machine::LAST_BOARD,
                    board = board.name
                ))
            }
            Self::Html if before >= MOST_ON_A_SHEET => Err(too_many(format, MOST_ON_A_SHEET)),
            Self::Svg if before >= MOST_IN_A_PICTURE => Err(too_many(format, MOST_IN_A_PICTURE)),
            _ => Ok(()),
        }
    }
}

fn too_many(format: &str, most: u64) -> Failure {
    refuse!(TooManyDeals, format, most)
}

#[derive(Clone)]
pub struct Document {
    pub kind: DocumentKind,
    pub game: Game,
    pub occasion: Occasion,
    pub language: Language,
    /// For a machine, these are numbered one after another.
    pub deals: Vec<(Board, Deal)>,
}

impl Document {
    pub fn add(&mut self, board: &Board, deal: &Deal) -> Result<(), Failure> {
        self.kind.check(board, self.deals.len() as u64)?;
        self.deals.push((board.clone(), deal.clone()));
        Ok(())
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        let Some((first, _)) = self.deals.first() else {
            return;
        };
        let first = first.name.number().unwrap_or(1);
        let boards = first..=first.saturating_add(self.deals.len() as u64 - 1);
        let deals = self.deals.iter().map(|(_, deal)| deal);
        match self.kind {
            DocumentKind::Dup => machine::write_dup(boards, deals, out),
            DocumentKind::Dlm => machine::write_dlm(boards, deals, out),
            DocumentKind::Svg => {
                out.extend(pages::hands_picture(&self.game, &self.deals, self.language).bytes())
            }
            DocumentKind::Html => out.extend(
                pages::sheet(&self.game, &self.occasion, &self.deals, self.language).bytes(),
            ),
        }
    }
}
