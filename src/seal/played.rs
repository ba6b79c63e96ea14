//! Compares one deal of a file with the seal's.

use itertools::Itertools;

use crate::cards::{Card, CardCounts};
use crate::dealing::{Board, Deal, Landlord};
use crate::game::Hand;
use crate::records::{DealShape, Notation, Record, Status, as_dealt};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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

/// What the seal gives for one board.
pub(super) struct SealedDeal<'a> {
    pub board: Board,
    pub deal: &'a Deal,
    pub landlord: Option<Landlord>,
}

/// What is compared of a file's deal.
pub struct PlayedDeal<'a> {
    /// That of its file.
    shape: &'a DealShape,
    pub(super) board: Board,
    pub(super) has_own_name: bool,
    status: Status,
    /// Whether its format keeps the order of a hand's cards.
    has_order: bool,
    landlord: Option<Landlord>,
    /// Without the cards that a landlord took.
    deal: Deal,
}

impl<'a> PlayedDeal<'a> {
    pub fn of(record: Record, shape: &'a DealShape) -> Self {
        Self {
            shape,
            deal: as_dealt(&record.deal, record.landlord).into_owned(),
            board: record.board,
            has_own_name: record.has_own_name,
            status: record.status,
            has_order: record.notation != Notation::Unordered,
            landlord: record.landlord,
        }
    }

    /// For a deal whose board the seal does not have.
    pub(super) fn as_extra(&self) -> Mismatch {
        match self.status {
            Status::Complete | Status::Wrong => Mismatch::Extra,
            Status::Partial | Status::Doubtful | Status::Unread => Mismatch::Unread,
        }
    }

    /// Where the file leaves out a landlord, a dealer or a vulnerability, that is no mismatch.
    pub(super) fn mismatch(&self, sealed: &SealedDeal) -> Option<Mismatch> {
        let landlords = self.landlord.zip(sealed.landlord);
        let marks = sealed.board.marks();
        match self.status {
            Status::Doubtful | Status::Unread => Some(Mismatch::Unread),
            Status::Wrong => Some(Mismatch::OtherCards),
            _ if !self.has_only_cards_of(sealed.deal) => Some(Mismatch::OtherCards),
            Status::Partial => Some(Mismatch::Unread),
            _ if self.has_order && !self.has_order_of(sealed.deal) => Some(Mismatch::OtherOrder),
            _ if landlords.is_some_and(|(played, sealed)| played.hand != sealed.hand) => {
                Some(Mismatch::OtherLandlord)
            }
            _ if self.board.stated.or(marks) != marks => Some(Mismatch::OtherMarks),
            Status::Complete => None,
        }
    }

    pub(super) fn has_all_cards_of(&self, sealed: &Deal) -> bool {
        self.status == Status::Complete && self.has_only_cards_of(sealed)
    }

    /// Whether each card that it shows is in the hand where the sealed deal has it.
    fn has_only_cards_of(&self, sealed: &Deal) -> bool {
        let counts = |cards| CardCounts::of(&self.as_written(cards));
        let is_within = |(played, sealed)| counts(played).beyond(&counts(sealed)) == 0;
        let has_no_more_hands = self.deal.hands().len() <= sealed.hands().len();
        has_no_more_hands && self.deal.hands().zip(sealed.hands()).all(is_within)
    }

    fn has_order_of(&self, sealed: &Deal) -> bool {
        let is_in_order = |(hand, played, sealed): (&Hand, &[Card], &[Card])| {
            let [played, sealed] = [played, sealed].map(|cards| self.as_written(cards));
            match hand.has_parts() {
                true => by_part(hand, played) == by_part(hand, sealed),
                false => played == sealed || !self.shape.game.has_full_order(),
            }
        };
        let hands = self.shape.game.hands();
        itertools::izip!(hands, self.deal.hands(), sealed.hands()).all(is_in_order)
    }

    /// Without their suits, if the file has none.
    fn as_written(&self, cards: &[Card]) -> Vec<Card> {
        if self.shape.numbering.has_suits() {
            cards.to_vec()
        } else {
            cards.iter().map(|card| card.without_suit()).collect()
        }
    }
}

/// Each card with the part of the hand that it is in, sorted.
fn by_part(hand: &Hand, cards: Vec<Card>) -> Vec<(usize, Card)> {
    let parts = (0..).map(|turn| hand.part_at(turn));
    parts.zip(cards).sorted().collect()
}
