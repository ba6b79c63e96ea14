//! Bridge hands that stand under their seats' names, as a teacher types them.

use itertools::Itertools;

use super::find::Finder;
use super::line_groups::title;
use crate::cards::Suit;
use crate::game::Seat;
use crate::records::input::Lines;
use crate::records::judge::compass_point;
use crate::records::raw::{BRIDGE_HAND_SIZE, CardGroup, CardToken, NextRecord, RawRecord};

const SIDE_BY_SIDE: [Seat; 2] = [Seat::West, Seat::East];

/// Whether some line is a whole hand for each of the four seats.
pub fn has_a_line_a_seat(lines: &[RawRecord]) -> bool {
    let is_hand_of = |line: &RawRecord, seat| {
        line.size() == BRIDGE_HAND_SIZE && compass_point(title(line)) == Some(seat)
    };
    let has_hand = |&seat: &Seat| lines.iter().any(|line| is_hand_of(line, seat));
    Seat::ALL.iter().all(has_hand)
}

/// Among such lines: whether this one has a few cards of a contract, an auction or a lead.
pub fn is_remark(line: &RawRecord) -> bool {
    let is_titled_by_seat = Seat::from_text(title(line)).is_some();
    let has_few_cards = 2 * line.size() < BRIDGE_HAND_SIZE;
    !line.groups.is_empty() && has_few_cards && !is_titled_by_seat
}

/// Where a deal shows whole hands for only some seats, the others' are unknown.
pub fn add_unknown_hands(deal: &mut RawRecord) {
    let seat_of = |hand: &CardGroup| {
        let is_whole = hand.tokens.len() == BRIDGE_HAND_SIZE && hand.tokens[0].has_suit();
        compass_point(&hand.label).filter(|_| is_whole)
    };
    if !(1..Seat::ALL.len()).contains(&deal.groups.len()) {
        return;
    }
    let Some(shown) = deal
        .groups
        .iter()
        .map(seat_of)
        .collect::<Option<Vec<Seat>>>()
    else {
        return;
    };
    for seat in Seat::ALL.into_iter().filter(|seat| !shown.contains(seat)) {
        let mut hand = CardGroup::labelled(seat.name());
        hand.tokens.push(CardToken::UnknownHand);
        deal.groups.push(hand);
    }
}

pub fn is_west_and_east(line: &str) -> bool {
    line.split_whitespace()
        .map(Seat::from_text)
        .eq(SIDE_BY_SIDE.map(Some))
}

/// Reads the middle of a typed compass, from its titles on: under them stands a line a suit.
pub fn read_west_and_east(lines: &mut Lines) -> NextRecord {
    let mut record = RawRecord::at(lines.number());
    record.groups = SIDE_BY_SIDE
        .map(|seat| CardGroup::labelled(seat.name()))
        .into();
    for symbol in Suit::ALL.map(Suit::symbol) {
        if !lines.advance()? {
            break;
        }
        let Some((_, west, east)) = lines.line().split(symbol).collect_tuple() else {
            lines.hold();
            break;
        };
        for (hand, ranks) in record.groups.iter_mut().zip([west, east]) {
            let groups = Finder::groups_in(&format!("{symbol}{ranks}"), None);
            hand.tokens
                .extend(groups.into_iter().flat_map(|group| group.tokens));
        }
    }
    // With no such lines, the titles are those of an auction.
    Ok(Some(record).filter(|record| record.size() > 0))
}
