//! Whether a record is a possible deal, and if not, all that is wrong with it.

use std::mem;

use itertools::Itertools;

use super::record::{Record, Status};
use super::shape::{Grounds, has_sizes};
use super::{DealShape, as_dealt};
use crate::cards::{Card, CardCounts};
use crate::dealing::{Board, BoardName, Deal, DealNumber, Landlord, turns_of};
use crate::game::{Layout, Role};
use crate::records::raw::{
    BRIDGE_HAND_SIZE, CardToken, MOST_LOST_CARDS, Notation, Problem, RawRecord, ReadCards,
};

impl DealShape {
    /// `place` is the record's among the file's deals.
    pub fn judge(&self, mut raw: RawRecord, place: DealNumber) -> Record {
        let mut read = mem::take(&mut raw.cards);
        let is_partial = self.examine(&raw, &mut read);
        // Bridge's own notations leave no doubt of the game, whatever else the file holds.
        let is_bridge = raw.groups.is_empty();
        let status = match read.problems[..] {
            [] if is_partial => Status::Partial,
            [] => Status::Complete,
            // These lie in how it was written down, and leave no cards that could have others.
            [Problem::NoFirstSeat | Problem::Unreadable(_) | Problem::OpenComment] => {
                Status::Unread
            }
            _ if is_bridge || self.is_surely_wrong(&read) => Status::Wrong,
            _ => Status::Doubtful,
        };
        let mut deck = Vec::new();
        if read.notation == Notation::Deck {
            deck = read.deal.cards().to_vec();
            read.deal = self.dealt_out(&deck);
        }
        let is_at_table = raw.is_of_a_table && self.game.layout() == Layout::Compass;
        Record {
            line: raw.line,
            has_own_name: raw.name.is_some(),
            may_be_replayed: is_bridge || is_at_table,
            day: raw.day,
            board: Board {
                name: raw.name.unwrap_or(BoardName::Number(place)),
                number: raw.number,
                stated: raw.marks,
            },
            provenance: raw.provenance,
            notation: read.notation,
            landlord: self.landlord(&read.deal),
            deal: read.deal,
            deck,
            indices: read.indices,
            problems: read.problems,
            status,
        }
    }

    /// All of a record's cards, and all that is wrong with them.
    pub fn cards_of(&self, record: &RawRecord) -> ReadCards {
        let mut read = record.cards.clone();
        self.examine(record, &mut read);
        read
    }

    /// Returns whether the deal is partial.
    fn examine(&self, record: &RawRecord, read: &mut ReadCards) -> bool {
        self.read_groups(record, read);
        // Each word that is no card has left both a blank and a problem; an `x` only a blank.
        let mut is_partial = read.blanks.len() + read.unknown_hands.len() > read.problems.len();
        let found = read.deal.hands().len();
        let expected = self.sizes.len();
        match read.notation {
            Notation::Nothing => return true,
            Notation::Deck => {}
            _ if found != expected => {
                read.problems.push(Problem::HandCount { found, expected });
                return false;
            }
            Notation::Unordered | Notation::Hands => is_partial |= self.check_sizes(read),
        }
        self.check_cards(read, is_partial);
        is_partial
    }

    /// Whether the grounds are enough for this fault. The likelier it is that we misread the deal,
    /// the better they must be.
    fn is_surely_wrong(&self, read: &ReadCards) -> bool {
        let distance = self.distance(read);
        let lists_all_cards = self.lists_all_cards(read) && self.seen.is_none();
        let lost = self.deck().len().saturating_sub(read.listed());
        let is_short = lists_all_cards && lost == distance.misplaced && lost <= self.near_miss();
        // Every word is a card, and one is doubled, or a whole deck is a few cards short.
        let is_classic =
            distance.strangers == 0 && (distance.misplaced <= distance.doubled || is_short);
        // A partial deal may end anywhere, and in any word.
        let may_be_other_words = self.seen.is_some() && distance.doubled == 0;
        // If not, it may be more or less of a sound deal, or no deal at all.
        let has_the_layout = 2 * distance.misplaced <= self.deck().len() && !may_be_other_words;
        // The whole deck is shared out to another number of hands.
        let is_of_hands = |problem: &Problem| matches!(problem, Problem::HandCount { .. });
        let has_other_hands = lists_all_cards && read.problems.iter().any(is_of_hands);
        match self.grounds {
            Grounds::Format => true,
            Grounds::NamedAndSound => has_the_layout || has_other_hands,
            Grounds::Sound => has_the_layout,
            Grounds::Named => has_the_layout && is_classic,
            Grounds::Guess => false,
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
        self.sizes.iter().all_equal() && *most < self.sizes[0] && most - fewest <= 1
    }

    /// Whether these are a teacher's diagram: of a suit or two, or of a hand or two with only the
    /// lead or a few cards of the others. `sizes` are those of the hands that are not left out.
    fn is_diagram(&self, cards: &[Card], sizes: &[usize]) -> bool {
        let suit = |&card| self.game.faces().face(card).suit();
        let suits = cards.iter().map(suit).unique().count();
        let is_of_suits =
            self.numbering.has_suits() && suits <= 2 && 2 * cards.len() <= self.deck().len();
        let lacking = (BRIDGE_HAND_SIZE * sizes.len()).saturating_sub(sizes.iter().sum());
        let has_hidden_hand = sizes.len() < self.sizes.len() || sizes.iter().any(|&size| size <= 1);
        let has_long_hand = sizes.iter().any(|&size| size > BRIDGE_HAND_SIZE);
        let is_of_hands = has_hidden_hand && !has_long_hand && lacking > MOST_LOST_CARDS;
        let is_at_compass = self.game.layout() == Layout::Compass;
        (is_of_suits && self.game.has_bridge_hands()) || (is_of_hands && is_at_compass)
    }

    /// In a file of partial deals: whether a list of this size has lost no card.
    fn is_as_seen(&self, held: usize) -> bool {
        let is_whole = self.game.players().any(|hand| self.sizes[hand] == held);
        let mut seen = self.seen.iter().flatten();
        seen.any(|&size| size > 0 && (held >= size || is_whole))
    }

    /// Returns whether some hands are rightly of another size, which makes the deal partial.
    fn check_sizes(&self, read: &mut ReadCards) -> bool {
        let deal = as_dealt(&read.deal, self.landlord(&read.deal));
        if read.blanks.is_empty() && read.unknown_hands.is_empty() && has_sizes(&deal, &self.sizes)
        {
            return false;
        }
        let is_known = |hand: &usize| !read.unknown_hands.contains(hand);
        let hands = (0..self.sizes.len()).filter(is_known).collect_vec();
        let held_in = |&hand: &usize| deal.hand(hand).map_or(0, <[_]>::len) + read.blanks_in(hand);
        let sizes = hands.iter().map(held_in).collect_vec();
        // A log's empty lists are no deal that was played out.
        let has_cards = read.listed() > 0 || read.notation == Notation::Unordered;
        let is_list = self.seen.is_some() && read.notation == Notation::Hands;
        let is_own_hand = is_list && hands.len() == 1;
        let is_ending = self.is_ending(&sizes) && (!is_list || sizes.iter().all_equal());
        let is_played = is_ending || self.is_diagram(deal.cards(), &sizes);
        if is_played && has_cards && !is_own_hand && !self.is_cut() {
            return true;
        }
        let mut is_partial = false;
        for (&hand, held) in hands.iter().zip(sizes) {
            let expected = self.sizes[hand];
            // In hold'em, a hand may end before the whole board is dealt.
            let is_board = self.game.hands()[hand].role == Role::Open && !self.deals_all_cards();
            // One's own hand may have taken the bottom, or may list the cards drawn after it.
            let is_seen = self.is_as_seen(held) && (held < expected || is_own_hand);
            if (is_board && held < expected) || is_seen {
                is_partial = true;
            } else if held != expected {
                read.problems.push(Problem::HandSize {
                    hand,
                    held,
                    expected,
                });
            }
        }
        is_partial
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

    fn check_cards(&self, read: &mut ReadCards, is_partial: bool) {
        // Where some cards stay undealt, none is missing.
        let may_miss = !is_partial && self.lists_all_cards(read);
        let miscount = |written, times, in_deck| match in_deck {
            _ if times <= in_deck => {
                (times < in_deck && may_miss).then_some(Problem::Missing(written))
            }
            0 => Some(Problem::Foreign(written)),
            _ => Some(Problem::Doubled {
                written,
                times,
                in_deck,
            }),
        };
        let deal = as_dealt(&read.deal, self.landlord(&read.deal));
        // Where each twin has its own number, the numbers say more than the cards.
        if !read.indices.is_empty() && read.indices.len() == deal.cards().len() {
            let mut counts = vec![0; self.deck().len()];
            for &index in &read.indices {
                counts[usize::from(index)] += 1;
            }
            for (index, times) in counts.into_iter().enumerate() {
                let written = self.numbering.written(index, self.deck());
                read.problems.extend(miscount(written, times, 1));
            }
            return;
        }
        let counts = CardCounts::of(deal.cards());
        if counts == self.counts || (!may_miss && counts.beyond(&self.counts) == 0) {
            return;
        }
        for card in self.game.faces().all() {
            let written = match self.deck().iter().position(|&own| own == card) {
                _ if !self.numbering.has_suits() => CardToken::Rank(card),
                Some(index) => self.numbering.written(index, self.deck()),
                None => CardToken::Card(card),
            };
            let problem = miscount(written, counts.get(card), self.counts.get(card));
            read.problems.extend(problem);
        }
    }
}
