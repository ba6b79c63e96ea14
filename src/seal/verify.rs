//! Compares the deals of a file with those of a seal.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::cards::Card;
use crate::dealing::{Board, BoardName, Deal, DealNumber, Dealer, Landlord};
use crate::game::Hand;
use crate::records::{DealShape, Notation, Record, Status, as_dealt};
use crate::run::{BoardNumbers, Plan};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mismatch {
    OtherCards,
    /// Its cards are right, but lie in another order where the game has one.
    OtherOrder,
    OtherLandlord,
    /// Its dealer or its vulnerability differs.
    OtherMarks,
    Missing,
    Extra,
    /// It is partial, or could not be read, so nothing is sure of it.
    Unread,
}

pub struct Comparison {
    /// How many of the seal's deals the file has just so.
    pub same: usize,
    pub mismatches: Vec<(Mismatch, BoardName)>,
}

/// What is compared of a file's deal.
pub struct PlayedDeal {
    board: Board,
    has_own_name: bool,
    status: Status,
    /// Whether its format keeps the order of a hand's cards.
    has_order: bool,
    landlord: Option<Landlord>,
    /// Without the cards that a landlord took.
    deal: Deal,
}

/// What the seal gives for one board.
struct SealedDeal<'a> {
    board: &'a Board,
    deal: &'a Deal,
    landlord: Option<Landlord>,
}

impl PlayedDeal {
    pub fn of(record: Record) -> Self {
        Self {
            deal: as_dealt(&record.deal, record.landlord).into_owned(),
            board: record.board,
            has_own_name: record.has_own_name,
            status: record.status,
            has_order: record.notation != Notation::Unordered,
            landlord: record.landlord,
        }
    }

    fn is_known(&self) -> bool {
        matches!(self.status, Status::Complete | Status::Wrong)
    }

    /// Where the file leaves out a landlord, a dealer or a vulnerability, that is no mismatch.
    fn mismatch(&self, sealed: &SealedDeal, shape: &DealShape) -> Option<Mismatch> {
        let differs_in = |part_at: &dyn Fn(&Hand, usize) -> usize| {
            by_parts(&self.deal, shape, part_at) != by_parts(sealed.deal, shape, part_at)
        };
        let landlords = self.landlord.zip(sealed.landlord);
        let marks = sealed.board.marks();
        if !self.is_known() {
            Some(Mismatch::Unread)
        } else if self.status == Status::Wrong || differs_in(&|_, _| 0) {
            Some(Mismatch::OtherCards)
        } else if self.has_order && differs_in(&|hand, turn| shape.game.place_in(hand, turn)) {
            Some(Mismatch::OtherOrder)
        } else if landlords.is_some_and(|(played, sealed)| played.hand != sealed.hand) {
            Some(Mismatch::OtherLandlord)
        } else {
            (self.board.stated.or(marks) != marks).then_some(Mismatch::OtherMarks)
        }
    }
}

/// The hands that the file has, each as its cards with their parts, in an order that says nothing.
/// The cards lose their suits if the file has none.
fn by_parts(
    deal: &Deal,
    shape: &DealShape,
    part_at: &dyn Fn(&Hand, usize) -> usize,
) -> Vec<Vec<(usize, Card)>> {
    let as_written = |&card: &Card| {
        if shape.numbering.has_suits() {
            card
        } else {
            card.without_suit()
        }
    };
    let with_parts = |(hand, cards): (&Hand, &[Card])| {
        let parts = (0..).map(|turn| part_at(hand, turn));
        parts.zip(cards.iter().map(as_written)).sorted().collect()
    };
    shape
        .game
        .hands()
        .iter()
        .zip(deal.hands())
        .map(with_parts)
        .collect()
}

impl Comparison {
    /// `numbers` are those of the plan's deals, and `shape` is the file's.
    pub fn new(
        plan: &Plan,
        numbers: &[DealNumber],
        played: &[PlayedDeal],
        shape: &DealShape,
    ) -> Self {
        let mut dealer = Dealer::new(&plan.setup.without_landlord());
        let deals: Vec<Deal> = numbers
            .iter()
            .map(|&number| dealer.deal(number).clone())
            .collect();
        let landlord = plan.setup.landlord();
        let numbered_as = |board_numbers| {
            let board = |(before, &number)| plan.board(number, before, board_numbers);
            let boards: Vec<Board> = (0..).zip(numbers).map(board).collect();
            let sealed = |(board, deal)| SealedDeal {
                board,
                deal,
                landlord,
            };
            let sealed = boards.iter().zip(&deals).map(sealed).collect_vec();
            Self::of_boards(&sealed, played, shape)
        };
        // Of deals to order, some formats carry the board and some the deal's number.
        let by_board = numbered_as(BoardNumbers::Boards);
        let by_number = numbered_as(BoardNumbers::DealNumbers);
        if by_number.same > by_board.same {
            by_number
        } else {
            by_board
        }
    }

    fn of_boards(sealed: &[SealedDeal], played: &[PlayedDeal], shape: &DealShape) -> Self {
        let names = sealed.iter().map(|sealed| &sealed.board.name);
        let places: HashMap<&BoardName, usize> = names.zip(0..).collect();
        let mut seen = HashSet::new();
        let mut same = HashSet::new();
        let mut mismatches = Vec::new();
        for (position, deal) in played.iter().enumerate() {
            let place = if deal.has_own_name {
                places.get(&deal.board.name).copied()
            } else {
                (position < sealed.len()).then_some(position)
            };
            let Some(place) = place else {
                let mismatch = if deal.is_known() {
                    Mismatch::Extra
                } else {
                    Mismatch::Unread
                };
                mismatches.push((mismatch, deal.board.name.clone()));
                continue;
            };
            seen.insert(place);
            if let Some(mismatch) = deal.mismatch(&sealed[place], shape) {
                mismatches.push((mismatch, sealed[place].board.name.clone()));
            } else {
                same.insert(place);
            }
        }
        for place in (0..sealed.len()).filter(|place| !seen.contains(place)) {
            mismatches.push((Mismatch::Missing, sealed[place].board.name.clone()));
        }
        mismatches.dedup();
        Self {
            same: same.len(),
            mismatches,
        }
    }

    /// Whether there are mismatches, and all are of this kind.
    pub fn has_only(&self, kind: Mismatch) -> bool {
        let mut kinds = self.mismatches.iter().map(|&(mismatch, _)| mismatch);
        !self.mismatches.is_empty() && kinds.all(|mismatch| mismatch == kind)
    }
}
