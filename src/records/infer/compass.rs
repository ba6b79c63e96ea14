//! Bridge hands that stand under their seats' names, as a teacher types them.

use super::line_groups::title;
use crate::game::Seat;
use crate::records::judge::compass_point;
use crate::records::raw::{BRIDGE_HAND_SIZE, CardGroup, CardToken, RawRecord};

fn is_hand(line: &RawRecord) -> bool {
    2 * line.size() > BRIDGE_HAND_SIZE
}

/// Whether some line is a hand for each of the four seats.
pub fn has_a_line_a_seat(lines: &[RawRecord]) -> bool {
    let is_hand_of =
        |line: &RawRecord, seat| is_hand(line) && compass_point(title(line)) == Some(seat);
    let has_hand = |&seat: &Seat| lines.iter().any(|line| is_hand_of(line, seat));
    Seat::ALL.iter().all(has_hand)
}

/// Among such lines: whether this one has a few cards of a contract, an auction or a lead.
pub fn is_remark(line: &RawRecord) -> bool {
    let is_titled_by_seat = Seat::from_text(title(line)).is_some();
    !line.groups.is_empty() && !is_hand(line) && !is_titled_by_seat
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
