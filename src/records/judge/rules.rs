//! Whether a record is a possible deal, and if not, all that is wrong with it.

use std::borrow::Cow;

use super::DealShape;
use crate::cards::{Card, CardCounts};
use crate::dealing::{Deal, Landlord, turns_of};
use crate::records::raw::{Blank, Notation, Problem, Record, Status, WrittenCard};

/// Whether every card is accounted for, so that one not seen is missing.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Whole,
    Partial,
}

impl DealShape {
    /// Sets the record's problems and status, and deals a whole deck into hands.
    pub fn judge(&self, record: &mut Record) {
        // Each word that is no card has left both a blank and a problem; an `x` only a blank.
        let has_unknowns = record.blanks.len() > record.problems.len();
        let extent = if has_unknowns {
            Extent::Partial
        } else {
            Extent::Whole
        };
        let extent = match record.notation {
            Notation::Nothing => Extent::Partial,
            Notation::Unordered | Notation::Hands => self.judge_hands(record, extent),
            Notation::Deck => self.judge_deck(record, extent),
        };
        record.status = match extent {
            _ if record.problems.iter().any(Problem::is_sure) => Status::Wrong,
            _ if !record.problems.is_empty() => Status::Unread,
            Extent::Partial => Status::Partial,
            Extent::Whole => Status::Complete,
        };
    }

    /// The deal as it was dealt, before a landlord took the bottom cards.
    pub fn without_landlord<'a>(&self, deal: &'a Deal) -> Cow<'a, Deal> {
        match self.landlord(deal) {
            Some(landlord) => Cow::Owned(landlord.undo(deal)),
            None => Cow::Borrowed(deal),
        }
    }

    /// The player who has the bottom cards on top of their own.
    fn landlord(&self, deal: &Deal) -> Option<Landlord> {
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
        self.sizes
            .iter()
            .all(|size| *size == self.sizes[0] && most < size)
            && most - fewest <= 1
    }

    /// Whether these are a teacher's diagram of a suit or two, with the other suits left out.
    fn is_diagram(&self, cards: &[Card]) -> bool {
        let mut suits: Vec<_> = cards.iter().map(|card| card.suit()).collect();
        suits.sort_by_key(|suit| suit.map(|suit| suit as u8));
        suits.dedup();
        self.numbering.has_suits()
            && self.game.has_bridge_hands()
            && suits.len() <= 2
            && 2 * cards.len() <= self.deck().len()
    }

    fn judge_hands(&self, record: &mut Record, mut extent: Extent) -> Extent {
        let found = record.deal.hands().len();
        let expected = self.sizes.len();
        if found != expected {
            record.problems.push(Problem::HandCount { found, expected });
            return extent;
        }
        record.landlord = self.landlord(&record.deal).map(|landlord| landlord.hand);
        let deal = self.without_landlord(&record.deal);
        let is_of_right_sizes = deal
            .hands()
            .map(<[Card]>::len)
            .eq(self.sizes.iter().copied());
        let mut problems = Vec::new();
        if !record.blanks.is_empty() || !is_of_right_sizes {
            let known = (0..found).filter(|&hand| !record.blanks.contains(&Blank::Hand(hand)));
            let held = |hand| deal.hand(hand).map_or(0, <[Card]>::len) + record.blanks_in(hand);
            let sizes: Vec<usize> = known.clone().map(held).collect();
            if self.is_ending(&sizes)
                || self.is_diagram(deal.cards())
                || sizes.iter().all(|&size| size == 0)
            {
                extent = Extent::Partial;
            } else {
                let wrong = known.filter(|&hand| held(hand) != self.sizes[hand]);
                problems.extend(wrong.map(|hand| Problem::HandSize {
                    hand,
                    held: held(hand),
                    expected: self.sizes[hand],
                }));
            }
        }
        let is_all_dealt = self.route.len() == self.deck().len();
        self.judge_cards(
            deal.cards(),
            if is_all_dealt {
                extent
            } else {
                Extent::Partial
            },
            &mut problems,
        );
        record.problems.append(&mut problems);
        extent
    }

    fn judge_deck(&self, record: &mut Record, extent: Extent) -> Extent {
        if record.indices.is_empty() {
            self.judge_cards(&record.deck, extent, &mut record.problems);
        } else {
            let mut counts = vec![0; self.deck().len()];
            for &index in &record.indices {
                counts[usize::from(index)] += 1;
            }
            for (index, times) in counts
                .into_iter()
                .enumerate()
                .filter(|&(_, times)| times != 1)
            {
                record.problems.extend(miscount(
                    self.numbering.item(index, self.deck()),
                    times,
                    1,
                    extent,
                ));
            }
        }
        for hand in 0..self.sizes.len() {
            for turn in turns_of(&self.route, hand).filter(|&turn| turn < record.deck.len()) {
                record.deal.push(record.deck[turn]);
            }
            record.deal.end_hand();
        }
        extent
    }

    fn judge_cards(&self, cards: &[Card], extent: Extent, problems: &mut Vec<Problem>) {
        let counts = CardCounts::of(cards);
        if counts == self.counts {
            return;
        }
        for card in Card::all() {
            let index = self.deck().iter().position(|&own| own == card);
            let item = match index {
                _ if !self.numbering.has_suits() => WrittenCard::Rank(card),
                Some(index) => self.numbering.item(index, self.deck()),
                None => WrittenCard::Card(card),
            };
            problems.extend(miscount(
                item,
                counts.get(card),
                self.counts.get(card),
                extent,
            ));
        }
    }
}

fn miscount(item: WrittenCard, times: usize, in_deck: usize, extent: Extent) -> Option<Problem> {
    if times <= in_deck {
        (times < in_deck && extent == Extent::Whole).then_some(Problem::Missing(item))
    } else if in_deck == 0 {
        Some(Problem::Foreign(item))
    } else {
        Some(Problem::Doubled { item, times })
    }
}
