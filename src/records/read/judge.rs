//! Whether a record is a possible deal, and if not, all that is wrong with it.

use std::borrow::Cow;

use super::Shape;
use super::record::{Blank, Item, Notation, Problem, Record, Status};
use crate::cards::{Card, CardCounts};
use crate::dealing::{Deal, turns_of};

/// Whether every card is accounted for, so that one not seen is missing.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Whole,
    Partial,
}

impl Shape {
    /// Sets the record's problems and status, and deals a whole deck into hands.
    pub(super) fn judge(&self, record: &mut Record) {
        // Each word that is no card has left both a blank and a problem; an `x` only a blank.
        let has_unknowns = record.blanks.len() > record.problems.len();
        let extent = if has_unknowns {
            Extent::Partial
        } else {
            Extent::Whole
        };
        let extent = match record.notation {
            Notation::Nothing => Extent::Partial,
            Notation::Suits | Notation::Hands => self.judge_hands(record, extent),
            Notation::Deck | Notation::Numbers => self.judge_deck(record, extent),
        };
        record.status = match extent {
            _ if !record.problems.is_empty() => Status::Wrong,
            Extent::Partial => Status::Partial,
            Extent::Whole => Status::Complete,
        };
    }

    /// The deal as it was dealt, before a landlord took the bottom cards.
    pub fn without_landlord<'a>(&self, deal: &'a Deal) -> Cow<'a, Deal> {
        let Some((landlord, bottom)) = self.landlord(deal) else {
            return Cow::Borrowed(deal);
        };
        let mut hands: Vec<Vec<Card>> = deal.hands().map(<[Card]>::to_vec).collect();
        for card in bottom {
            if let Some(place) = hands[landlord].iter().rposition(|held| held == card) {
                hands[landlord].remove(place);
            }
        }
        Cow::Owned(Deal::from_hands(hands))
    }

    /// The player who has the bottom cards on top of their own, and those cards.
    fn landlord<'a>(&self, deal: &'a Deal) -> Option<(usize, &'a [Card])> {
        let bottom = deal
            .hand(self.game.bottom()?)
            .filter(|bottom| !bottom.is_empty())?;
        let has_them = |&player: &usize| {
            let hand = deal.hand(player).unwrap_or_default();
            hand.len() > self.sizes[player] && bottom.iter().all(|card| hand.contains(card))
        };
        Some((self.game.players().find(has_them)?, bottom))
    }

    /// Whether hands of these sizes are what is left some tricks into the play.
    pub(super) fn is_ending(&self, sizes: &[usize]) -> bool {
        let fewest = sizes.iter().min().unwrap_or(&0);
        let most = sizes.iter().max().unwrap_or(&0);
        self.sizes
            .iter()
            .all(|size| *size == self.sizes[0] && most < size)
            && most - fewest <= 1
    }

    fn judge_hands(&self, record: &mut Record, mut extent: Extent) -> Extent {
        let found = record.deal.hands().len();
        let expected = self.sizes.len();
        if found != expected {
            record.problems.push(Problem::HandCount { found, expected });
            return extent;
        }
        record.landlord = self.landlord(&record.deal).map(|(hand, _)| hand);
        let deal = self.without_landlord(&record.deal);
        if !record.blanks.is_empty()
            || !deal
                .hands()
                .map(<[Card]>::len)
                .eq(self.sizes.iter().copied())
        {
            let blanks = |hand| {
                record
                    .blanks
                    .iter()
                    .filter(|&&blank| blank == Blank::Card(hand))
                    .count()
            };
            let known = deal
                .hands()
                .enumerate()
                .filter(|&(hand, _)| !record.blanks.contains(&Blank::Hand(hand)));
            let (hands, sizes): (Vec<usize>, Vec<usize>) = known
                .map(|(hand, cards)| (hand, cards.len() + blanks(hand)))
                .unzip();
            if self.is_ending(&sizes) || sizes.iter().all(|&size| size == 0) {
                extent = Extent::Partial;
            } else {
                let sizes = hands
                    .into_iter()
                    .zip(sizes)
                    .map(|(hand, held)| (hand, held, self.sizes[hand]));
                let wrong = sizes.filter(|(_, held, expected)| held != expected);
                record
                    .problems
                    .extend(wrong.map(|(hand, held, expected)| Problem::HandSize {
                        hand,
                        held,
                        expected,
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
            &mut record.problems,
        );
        extent
    }

    fn judge_deck(&self, record: &mut Record, extent: Extent) -> Extent {
        match self.first_number {
            Some(first) => self.judge_numbers(record, first, extent),
            None => self.judge_cards(&record.deck, extent, &mut record.problems),
        }
        for hand in 0..self.sizes.len() {
            let own = turns_of(&self.route, hand).filter_map(|turn| record.deck.get(turn));
            own.for_each(|&card| record.deal.push(card));
            record.deal.end_hand();
        }
        extent
    }

    fn judge_numbers(&self, record: &mut Record, first: usize, extent: Extent) {
        let mut counts = vec![0; self.deck().len()];
        for number in &mut record.numbers {
            match number
                .checked_sub(first)
                .filter(|&index| index < counts.len())
            {
                Some(index) => {
                    counts[index] += 1;
                    record.deck.push(self.deck()[index]);
                    *number = index;
                }
                None => record
                    .problems
                    .push(Problem::Foreign(Item::Number(*number))),
            }
        }
        let items = (first..).zip(counts);
        record.problems.extend(
            items.filter_map(|(number, times)| miscount(Item::Number(number), times, 1, extent)),
        );
    }

    fn judge_cards(&self, cards: &[Card], extent: Extent, problems: &mut Vec<Problem>) {
        let counts = CardCounts::of(cards);
        if counts != self.counts {
            let judge = |card| {
                miscount(
                    Item::Card(card),
                    counts.get(card),
                    self.counts.get(card),
                    extent,
                )
            };
            problems.extend(Card::all().filter_map(judge));
        }
    }
}

fn miscount(item: Item, times: usize, in_deck: usize, extent: Extent) -> Option<Problem> {
    if times > in_deck {
        Some(if in_deck == 0 {
            Problem::Foreign(item)
        } else {
            Problem::Doubled { item, times }
        })
    } else {
        (times < in_deck && extent == Extent::Whole).then_some(Problem::Missing(item))
    }
}
