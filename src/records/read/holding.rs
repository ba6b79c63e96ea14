//! Reading bridge hands written suit by suit: PBN's way, and those of `deal -l` and `dealer`.

use super::Seat;
use super::record::{Blank, Notation, Problem, Record, excerpt};
use crate::cards::{Card, Rank, Suit};

/// `N:AK3.T83.KJT7.KQ6 …`, from any seat.
pub fn read_pbn(text: &str, record: &mut Record) {
    let text = text.trim();
    let (seat, hands) = text.split_once([':', '：']).unwrap_or(("", text));
    if matches!(hands.trim(), "" | "?" | "-") {
        return;
    }
    match Seat::from_text(seat.trim()) {
        Some(first) => read_round(hands.split_ascii_whitespace(), first, record),
        None if hands.contains('.') => record.give_up(Problem::NoFirstSeat),
        None => record.give_up_on(text),
    }
}

/// `n AK3.T83.KJT7.KQ6 e …`, as `dealer` prints it.
pub fn read_dealer(text: &str, record: &mut Record) {
    let words = text.split_ascii_whitespace();
    let seats = words.clone().step_by(2).map(Seat::from_text);
    if seats.eq(Seat::ALL.map(Some)) {
        read_round(words.skip(1).step_by(2), Seat::North, record);
    } else {
        record.give_up_on(text);
    }
}

/// `AK3 T83 KJT7 KQ6|…`, as `deal -l` prints it: one space after each suit, so a void is nothing.
pub fn read_deal(text: &str, record: &mut Record) {
    if !text.contains('|') {
        return record.give_up_on(text);
    }
    let last = text.matches('|').count();
    let dotted = |(place, hand): (usize, &str)| {
        let mut suits: Vec<&str> = hand.split([' ', '\t']).collect();
        if suits.len() > 4 && hand.split_ascii_whitespace().count() == 4 {
            suits.retain(|suit| !suit.is_empty());
        }
        // Only at the ends of a line can spaces have been added or trimmed away.
        while place == 0 && suits.len() != 4 && (suits.len() < 4 || suits[0].is_empty()) {
            if suits.len() < 4 {
                suits.insert(0, "")
            } else {
                _ = suits.remove(0)
            }
        }
        while place == last
            && suits.len() != 4
            && (suits.len() < 4 || suits[suits.len() - 1].is_empty())
        {
            if suits.len() < 4 {
                suits.push("")
            } else {
                _ = suits.pop()
            }
        }
        suits.join(".")
    };
    let is_plausible = text.len() < 1000;
    let hands: Vec<String> = text
        .split('|')
        .enumerate()
        .filter(|_| is_plausible)
        .map(dotted)
        .collect();
    read_round(hands.iter().map(String::as_str), Seat::North, record);
}

/// Hands clockwise from `first`. A deal lists them from North.
fn read_round<'a>(hands: impl Iterator<Item = &'a str>, first: Seat, record: &mut Record) {
    let mut by_seat = [""; 4];
    let mut found = 0;
    for hand in hands {
        by_seat[(first as usize + found) % 4] = hand;
        found += 1;
    }
    if found != 4 {
        return record.give_up(Problem::HandCount { found, expected: 4 });
    }
    record.notation = Notation::Suits;
    for hand in by_seat {
        if hand.len() > 200 || !read_hand(hand, record) {
            return record.give_up(Problem::Suits(excerpt(hand)));
        }
        record.deal.end_hand();
    }
}

/// Whether each card's suit was clear, from three dots or from suit marks.
fn read_hand(text: &str, record: &mut Record) -> bool {
    if matches!(text, "-" | "?" | "..." | "-.-.-.-") {
        record.blanks.push(Blank::Hand(record.open_hand()));
        return true;
    }
    let mut suit = Suit::Spades;
    let mut dots = 0;
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        if let Some(rank) = u8::try_from(c).ok().and_then(Rank::from_byte) {
            record.deal.push(Card::new(rank, suit));
        } else if c == '.' {
            dots += 1;
            suit = Suit::ALL[dots % 4];
        } else if let Some(marked) = Suit::from_char(c) {
            suit = marked;
        } else if c == '1' && chars.as_str().starts_with('0') {
            chars.next();
            record.deal.push(Card::new(Rank::Ten, suit));
        } else if !matches!(c, '-' | '\u{fe0e}' | '\u{fe0f}') {
            record.add_non_card(&format!("{c}{}", suit.letter()));
        }
    }
    dots == 3 || (dots == 0 && text.starts_with(|c| Suit::from_char(c).is_some()))
}
