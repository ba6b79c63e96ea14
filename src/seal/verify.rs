//! Compares the deals of a file with those of a seal.

use std::collections::{HashMap, HashSet};

use crate::cards::Card;
use crate::dealing::{Board, BoardName, Deal, DealNumber, Dealer};
use crate::records::{DealShape, Record, Status, as_dealt};
use crate::run::{BoardNumbers, Plan};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mismatch {
    OtherCards,
    /// Its dealer or its vulnerability differs.
    OtherMarks,
    Missing,
    Extra,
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
    hands: Deal,
}

impl PlayedDeal {
    pub fn of(record: Record, shape: &DealShape) -> Self {
        Self {
            hands: comparable(&as_dealt(&record.deal, record.landlord), shape),
            board: record.board,
            has_own_name: record.has_own_name,
            status: record.status,
        }
    }

    /// Where the file leaves a dealer or a vulnerability out, that is no mismatch.
    fn mismatch(&self, board: &Board, hands: &Deal) -> Option<Mismatch> {
        match self.status {
            Status::Doubtful | Status::Unread => Some(Mismatch::Unread),
            Status::Complete if self.hands == *hands => {
                let has_other_marks = self.board.stated.or(board.marks()) != board.marks();
                has_other_marks.then_some(Mismatch::OtherMarks)
            }
            _ => Some(Mismatch::OtherCards),
        }
    }
}

/// Each hand sorted, and without suits if the file has none.
fn comparable(deal: &Deal, shape: &DealShape) -> Deal {
    Deal::from_hands(deal.hands().map(|hand| {
        let mut cards = hand.to_vec();
        if !shape.numbering.has_suits() {
            cards = cards.into_iter().map(Card::without_suit).collect();
        }
        cards.sort_unstable();
        cards
    }))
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
        let hands_of = |&number: &DealNumber| comparable(dealer.deal(number), shape);
        let hands: Vec<Deal> = numbers.iter().map(hands_of).collect();
        let numbered_as = |board_numbers| {
            let board = |(before, &number)| plan.board(number, before, board_numbers);
            let boards: Vec<Board> = (0..).zip(numbers).map(board).collect();
            Self::of_boards(&boards, &hands, played)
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

    fn of_boards(boards: &[Board], hands: &[Deal], played: &[PlayedDeal]) -> Self {
        let names = boards.iter().map(|board| &board.name);
        let places: HashMap<&BoardName, usize> = names.zip(0..).collect();
        let mut seen = HashSet::new();
        let mut same = HashSet::new();
        let mut mismatches = Vec::new();
        for (position, deal) in played.iter().enumerate() {
            let place = if deal.has_own_name {
                places.get(&deal.board.name).copied()
            } else {
                (position < boards.len()).then_some(position)
            };
            let Some(place) = place else {
                let mismatch = match deal.status {
                    Status::Doubtful | Status::Unread => Mismatch::Unread,
                    _ => Mismatch::Extra,
                };
                mismatches.push((mismatch, deal.board.name.clone()));
                continue;
            };
            seen.insert(place);
            if let Some(mismatch) = deal.mismatch(&boards[place], &hands[place]) {
                mismatches.push((mismatch, boards[place].name.clone()));
            } else {
                same.insert(place);
            }
        }
        for place in (0..boards.len()).filter(|place| !seen.contains(place)) {
            mismatches.push((Mismatch::Missing, boards[place].name.clone()));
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
