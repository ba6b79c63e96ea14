//! Reading bridge hands written suit by suit: PBN's way, and those of `deal -l` and `dealer`.

use std::collections::VecDeque;

use super::cards::Notation;
use super::problem::Problem;
use super::record::{RawRecord, excerpt};
use super::words::CardToken;
use crate::cards::{Card, Rank, Suit};
use crate::game::Seat;

/// Longer text is no bridge hand, and no row of four.
pub const LONGEST_HAND_BYTES: usize = 200;
const LONGEST_ROW_BYTES: usize = 1000;
/// The other hands of a deal may be unknown or mistyped.
const FEWEST_HANDS_BY_SUIT: usize = 2;
/// PBN has spaces between hands, and a spreadsheet may have put its own delimiter.
const HAND_GAPS: [char; 4] = [' ', '\t', ',', ';'];
pub const BRIDGE_CARDS: usize = 52;
pub const BRIDGE_HAND_SIZE: usize = 13;
/// A deal that lacks more cards than this may be a teacher's diagram, and not a damaged deal.
pub const MOST_LOST_CARDS: usize = 3;
pub const DOTS_IN_A_HAND: usize = Suit::ALL.len() - 1;

/// Whether the text is a PBN deal and nothing else.
fn is_pbn(text: &str) -> bool {
    let [b'N' | b'E' | b'S' | b'W', b':', hands @ ..] = text.as_bytes() else {
        return false;
    };
    let is_of_pbn = |byte: &u8| byte.is_ascii_digit() || b"AKQJT.- ".contains(byte);
    let has_hands = hands.iter().all(is_of_pbn) && (hands.contains(&b'.') || hands.contains(&b'-'));
    has_hands && text.split_ascii_whitespace().count() <= Seat::ALL.len()
}

/// Reads a line that is one bridge deal and nothing else, as any program prints it.
pub fn read_row(line: &str) -> Option<Box<RawRecord>> {
    // A spreadsheet may have put the line in quotes, with empty cells after it.
    let cell = line.trim_end_matches([',', ';']).trim_matches('"');
    let text = Some(cell.trim_end_matches('|')).filter(|text| text.len() <= LONGEST_ROW_BYTES)?;
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    let seats = words.iter().step_by(2).map(|word| Seat::from_text(word));
    let is_dotted =
        |word: &&str| word.matches('.').count() == DOTS_IN_A_HAND && !word.contains([':', '：']);
    let mut record = Box::<RawRecord>::default();
    if is_pbn(text) {
        read_pbn(text, &mut record);
    } else if seats.eq(Seat::ALL.map(Some)) && text.contains('.') {
        // `n AK3.T83.KJT7.KQ6 e …`, as `dealer` prints it.
        let hands = words.into_iter().skip(1).step_by(2);
        read_round(hands, Seat::North, &mut record);
    } else if is_parted_by_bars(text) {
        let hands = dotted_hands(text);
        read_round(hands.iter().map(String::as_str), Seat::North, &mut record);
    } else if words.len() == Seat::ALL.len() && words.iter().all(is_dotted) {
        record.give_up(Problem::NoFirstSeat);
    } else {
        return None;
    }
    Some(record)
}

/// Whether this is a line of `deal -l`: ranks alone, and most suits longer than any number.
fn is_parted_by_bars(text: &str) -> bool {
    let suits = || text.split([' ', '\t', '|']).filter(|suit| !suit.is_empty());
    let is_ranks = |suit: &&str| suit.bytes().all(|byte| Rank::from_byte(byte).is_some());
    let long = suits().filter(|suit| is_ranks(suit) && suit.len() > 2);
    // A Markdown table's row starts with a bar.
    (1..Seat::ALL.len()).contains(&text.matches('|').count())
        && !text.trim_start().starts_with('|')
        && long.count() >= Seat::ALL.len()
        && 4 * suits().filter(is_ranks).count() > 3 * suits().count()
}

/// The PBN deal that stands anywhere in the text, among other values.
pub fn find_pbn(text: &str) -> Option<&str> {
    let is_in_hand = |c: char| c.is_alphanumeric() || ".-?♠♥♦♣\u{fe0f}".contains(c);
    text.match_indices([':', '：']).find_map(|(colon, mark)| {
        let start = text[..colon].trim_end_matches(char::is_alphanumeric).len();
        // A lone letter is meant as a seat, even if it is none.
        let seat = &text[start..colon];
        let is_letter = matches!(seat.as_bytes(), [letter] if letter.is_ascii_alphabetic());
        if !is_letter && Seat::from_text(seat).is_none() {
            return None;
        }
        let hands = &text[colon + mark.len()..];
        let mut rest = hands;
        for _ in Seat::ALL {
            rest = rest.trim_start_matches(HAND_GAPS);
            rest = rest.trim_start_matches(is_in_hand);
        }
        let hands = &hands[..hands.len() - rest.len()];
        let is_by_suit = |hand: &&str| hand.matches(['.', '♠', '♥', '♦', '♣']).count() > 1;
        let by_suit = hands.split(HAND_GAPS).filter(is_by_suit).count();
        (by_suit >= FEWEST_HANDS_BY_SUIT && !rest.starts_with(':'))
            .then(|| &text[start..text.len() - rest.len()])
    })
}

/// `N:AK3.T83.KJT7.KQ6 …`, from any seat.
pub fn read_pbn(text: &str, record: &mut RawRecord) {
    let text = text.trim();
    let (seat, hands) = text.split_once([':', '：']).unwrap_or(("", text));
    if matches!(hands.trim(), "" | "?" | "-") {
        return;
    }
    match Seat::from_text(seat.trim()) {
        Some(first) => {
            let hands = hands.split(HAND_GAPS).filter(|hand| !hand.is_empty());
            read_round(hands, first, record)
        }
        None if hands.contains('.') => record.give_up(Problem::NoFirstSeat),
        None => record.give_up_on(text),
    }
}

/// The hands of `AK3 T83 KJT7 KQ6|…`, as `deal -l` prints it, with dots between their suits.
/// It has one space after each suit, so a void is nothing.
fn dotted_hands(text: &str) -> Vec<String> {
    const SUITS: usize = Suit::ALL.len();
    let last = text.matches('|').count();
    // Only at the ends of a line can spaces have been added or trimmed away. So each end gets
    // enough for any voids, and then loses those that are too many.
    let text = format!("    {text}    ");
    let mut hands = Vec::new();
    for (place, hand) in text.split('|').enumerate() {
        let mut suits: VecDeque<&str> = hand.split([' ', '\t']).collect();
        if suits.len() > SUITS && hand.split_ascii_whitespace().count() == SUITS {
            suits.retain(|suit| !suit.is_empty());
        }
        while place == 0 && suits.len() > SUITS && suits.front() == Some(&"") {
            suits.pop_front();
        }
        while place == last && suits.len() > SUITS && suits.back() == Some(&"") {
            suits.pop_back();
        }
        hands.push(Vec::from(suits).join("."));
    }
    hands
}

/// Hands clockwise from `first`. A deal lists them from North.
fn read_round<'a>(hands: impl Iterator<Item = &'a str>, first: Seat, record: &mut RawRecord) {
    let mut hands: Vec<&str> = hands.collect();
    let found = hands.len();
    if found != 4 {
        record.give_up(Problem::HandCount { found, expected: 4 });
        return;
    }
    record.cards.notation = Notation::Unordered;
    record.cards.deal.reserve(BRIDGE_CARDS);
    hands.rotate_right(first as usize);
    for hand in hands {
        if hand.len() > LONGEST_HAND_BYTES || !read_hand(hand, record) {
            record.give_up(Problem::Suits(excerpt(hand)));
            return;
        }
        record.cards.deal.end_hand();
    }
}

/// Whether each card's suit was clear, from three dots or from suit marks.
fn read_hand(text: &str, record: &mut RawRecord) -> bool {
    if matches!(text, "-" | "?" | "..." | "-.-.-.-") {
        record.cards.add(&CardToken::UnknownHand, None);
        return true;
    }
    let mut suit = Suit::Spades;
    let mut dots = 0;
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        if let Some(rank) = u8::try_from(c).ok().and_then(Rank::from_byte) {
            record.cards.deal.push(Card::new(rank, suit));
        } else if c == '.' {
            dots += 1;
            suit = Suit::ALL[dots % Suit::ALL.len()];
        } else if let Some(marked) = Suit::from_char(c) {
            suit = marked;
        } else if c == '1' && chars.as_str().starts_with('0') {
            chars.next();
            record.cards.deal.push(Card::new(Rank::Ten, suit));
        } else if matches!(c, 'x' | 'X') {
            record.cards.add(&CardToken::HiddenCard, None);
        } else if !matches!(c, '-' | '\u{fe0e}' | '\u{fe0f}') {
            let token = CardToken::Unknown(format!("{c}{}", suit.letter()));
            record.cards.add(&token, None);
        }
    }
    let has_trailing_dot = dots == DOTS_IN_A_HAND + 1 && text.ends_with('.');
    dots == DOTS_IN_A_HAND
        || has_trailing_dot
        || (dots == 0 && text.starts_with(|c| Suit::from_char(c).is_some()))
}
