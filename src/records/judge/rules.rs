//! Whether a record is a possible deal, and if not, all that is wrong with it.

use std::mem;

use itertools::Itertools;

use super::grounds::Fault;
use super::record::{Record, Status};
use super::shape::has_sizes;
use super::{DealShape, as_dealt};
use crate::cards::{Card, CardCounts};
use crate::dealing::{Board, BoardName, Deal, DealNumber, Landlord, turns_of};
use crate::game::{DeckIndex, Layout, Role};
use crate::records::raw::{
    BRIDGE_HAND_SIZE, Blank, MOST_LOST_CARDS, Notation, Problem, RawRecord, ReadCards, WrittenCard,
};

/// Whether every card is accounted for, so that one not seen is missing.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Whole,
    Partial,
}

impl DealShape {
    /// `place` is the record's among the file's deals.
    pub fn judge(&self, mut raw: RawRecord, place: DealNumber) -> Record {
        let mut read = mem::take(&mut raw.cards);
        self.read_groups(&raw, &mut read);
        // Each word that is no card has left both a blank and a problem; an `x` only a blank.
        let mut extent = if read.blanks.len() > read.problems.len() {
            Extent::Partial
        } else {
            Extent::Whole
        };
        let mut landlord = None;
        match &read.notation {
            Notation::Nothing => extent = Extent::Partial,
            Notation::Deck { cards, indices } => {
                self.check_deck(cards, indices, extent, &mut read.problems);
                read.deal = self.dealt_out(cards);
            }
            _ if read.deal.hands().len() != self.sizes.len() => {
                read.problems.push(Problem::HandCount {
                    found: read.deal.hands().len(),
                    expected: self.sizes.len(),
                });
            }
            Notation::Unordered | Notation::Hands => {
                landlord = self.landlord(&read.deal);
                extent = self.check_hands(&mut read, extent);
            }
        }
        let is_faulty = read.problems.iter().any(Problem::is_in_the_deal);
        let status = match extent {
            _ if is_faulty && self.is_surely_wrong(&raw, &read.problems) => Status::Wrong,
            _ if is_faulty => Status::Doubtful,
            _ if !read.problems.is_empty() => Status::Unread,
            Extent::Partial => Status::Partial,
            Extent::Whole => Status::Complete,
        };
        Record {
            line: raw.line,
            has_own_name: raw.name.is_some(),
            board: Board {
                name: raw.name.unwrap_or(BoardName::Number(place)),
                number: raw.number,
                stated: raw.marks,
            },
            provenance: raw.provenance,
            notation: read.notation,
            deal: read.deal,
            landlord,
            problems: read.problems,
            status,
        }
    }

    fn is_surely_wrong(&self, raw: &RawRecord, problems: &[Problem]) -> bool {
        // Bridge's own notations leave no doubt of the game, whatever else the file holds.
        if raw.groups.is_empty() {
            return true;
        }
        let is_of_hands = |problem: &Problem| matches!(problem, Problem::HandCount { .. });
        let fault = if problems.iter().any(is_of_hands) {
            Fault::OtherHands
        } else if self.distance(raw).shape > 0 {
            Fault::OtherCards
        } else {
            Fault::Doubled
        };
        self.grounds.are_enough_for(fault, self.deals_all_cards())
    }

    /// The player who has the bottom cards on top of their own.
    pub(super) fn landlord(&self, deal: &Deal) -> Option<Landlord> {
        let bottom = self.game.bottom()?;
        let cards = deal.hand(bottom).filter(|cards| !cards.is_empty())?;
        let has_them = |&player: &usize| {
            let hand = deal.hand(player).unwrap_or_default();
            hand.len() > self.sizes[player] && cards.iter().all(|card| hand.contains(card))
        };
        let hand = self.game.players().find(has_them)?;
        Some(Landlord { hand, bottom })
    }

    /// Whether hands of these sizes are what is left some tricks into the play.
    pub fn is_ending(&self, sizes: &[usize]) -> bool {
        let fewest = sizes.iter().min().unwrap_or(&0);
        let most = sizes.iter().max().unwrap_or(&0);
        self.sizes.iter().all_equal() && *most < self.sizes[0] && most - fewest <= 1
    }

    /// Whether these are a teacher's diagram of a suit or two, with the other suits left out.
    fn is_diagram(&self, cards: &[Card]) -> bool {
        let suits = cards.iter().map(|card| card.suit()).unique().count();
        self.numbering.has_suits()
            && self.game.has_bridge_hands()
            && suits <= 2
            && 2 * cards.len() <= self.deck().len()
    }

    /// Whether these are a teacher's diagram of a hand or two, with only the lead or a few cards
    /// of the others. `sizes` are those of the hands that are not left out altogether.
    fn is_shown_in_part(&self, sizes: &[usize]) -> bool {
        let lacking: usize = sizes
            .iter()
            .map(|&size| BRIDGE_HAND_SIZE.saturating_sub(size))
            .sum();
        let has_hidden_hand = sizes.len() < self.sizes.len() || sizes.iter().any(|&size| size <= 1);
        let has_long_hand = sizes.iter().any(|&size| size > BRIDGE_HAND_SIZE);
        self.game.layout() == Layout::Compass
            && has_hidden_hand
            && !has_long_hand
            && lacking > MOST_LOST_CARDS
    }

    /// Returns the extent, which is partial also where hands are rightly short.
    fn check_hands(&self, read: &mut ReadCards, mut extent: Extent) -> Extent {
        let deal = as_dealt(&read.deal, self.landlord(&read.deal));
        if !read.blanks.is_empty() || !has_sizes(&deal, &self.sizes) {
            let mut known = Vec::new();
            for (hand, cards) in deal.hands().enumerate() {
                if !read.blanks.contains(&Blank::Hand(hand)) {
                    known.push((hand, cards.len() + read.blanks_in(hand)));
                }
            }
            let sizes: Vec<usize> = known.iter().map(|&(_, held)| held).collect();
            let are_all_empty = sizes.iter().all(|&size| size == 0);
            let is_diagram = self.is_diagram(deal.cards()) || self.is_shown_in_part(&sizes);
            if self.is_ending(&sizes) || is_diagram || are_all_empty {
                extent = Extent::Partial;
                known.clear();
            }
            for (hand, held) in known {
                let expected = self.sizes[hand];
                // In hold'em, a hand may end before the whole board is dealt.
                let is_unfinished = held < expected
                    && self.game.hands()[hand].role == Role::Open
                    && !self.deals_all_cards();
                if is_unfinished {
                    extent = Extent::Partial;
                } else if held != expected {
                    read.problems.push(Problem::HandSize {
                        hand,
                        held,
                        expected,
                    });
                }
            }
        }
        // Where some cards stay undealt, none is missing.
        let of_cards = if self.deals_all_cards() {
            extent
        } else {
            Extent::Partial
        };
        self.check_cards(deal.cards(), of_cards, &mut read.problems);
        extent
    }

    fn check_deck(
        &self,
        cards: &[Card],
        indices: &[DeckIndex],
        extent: Extent,
        problems: &mut Vec<Problem>,
    ) {
        if indices.is_empty() {
            self.check_cards(cards, extent, problems);
            return;
        }
        let mut counts = vec![0; self.deck().len()];
        for &index in indices {
            counts[usize::from(index)] += 1;
        }
        for (index, times) in counts.into_iter().enumerate() {
            let written = self.numbering.written(index, self.deck());
            problems.extend(miscount(written, times, 1, extent));
        }
    }

    fn dealt_out(&self, deck: &[Card]) -> Deal {
        let mut deal = Deal::default();
        for hand in 0..self.sizes.len() {
            for turn in turns_of(&self.route, hand).filter(|&turn| turn < deck.len()) {
                deal.push(deck[turn]);
            }
            deal.end_hand();
        }
        deal
    }

    fn check_cards(&self, cards: &[Card], extent: Extent, problems: &mut Vec<Problem>) {
        let counts = CardCounts::of(cards);
        if counts == self.counts {
            return;
        }
        for card in self.game.faces().all() {
            let index = self.deck().iter().position(|&own| own == card);
            let written = match index {
                _ if !self.numbering.has_suits() => WrittenCard::Rank(card),
                Some(index) => self.numbering.written(index, self.deck()),
                None => WrittenCard::Card(card),
            };
            let in_deck = self.counts.get(card);
            problems.extend(miscount(written, counts.get(card), in_deck, extent));
        }
    }
}

fn miscount(written: WrittenCard, times: usize, in_deck: usize, extent: Extent) -> Option<Problem> {
    if times <= in_deck {
        (times < in_deck && extent == Extent::Whole).then_some(Problem::Missing(written))
    } else if in_deck == 0 {
        Some(Problem::Foreign(written))
    } else {
        Some(Problem::Doubled { written, times })
    }
}
