//! Reading LIN.

use std::collections::{HashMap, VecDeque};

use itertools::Itertools;

use super::link::{is_link, lin_of_link};
use super::{SEATS, SUIT_MARKS, VULNERABLE_MARKS};
use crate::cards::{Card, Suit};
use crate::dealing::BoardName;
use crate::game::Vulnerability;
use crate::records::error::RecordError;
use crate::records::formats::holdings;
use crate::records::input::{Lines, MAX_LINE_BYTES, Skipped};
use crate::records::raw::{
    BRIDGE_CARDS, BRIDGE_HAND_SIZE, MOST_LOST_CARDS, NextRecord, RawRecord, Source, TextReader,
    by_suit, words,
};
use crate::text::message;

/// Tags that a file may start with, and that no card is written like.
const OPENING_TAGS: &str = "vg| rs| pn| qx| md| nt| mn| st| rh|";

pub fn new_reader(line: &str) -> Option<Box<dyn TextReader>> {
    starts_lin(line).then(|| Box::<LinReader>::default() as _)
}

pub fn starts_lin(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    let has_tag = has_opening_tag(&line) || line.contains("|md|");
    (has_tag || is_link(&line)) && !line.starts_with(['[', '{'])
}

fn has_opening_tag(line: &str) -> bool {
    OPENING_TAGS.split(' ').any(|tag| line.starts_with(tag))
}

#[derive(Default)]
struct LinReader {
    /// The texts between bars that end on the present line.
    fields: VecDeque<String>,
    /// A field may run over several lines.
    unfinished: String,
    /// The values of the open board's tags, and the line of its hands.
    tags: HashMap<String, String>,
    line: u64,
    /// How many boards have been handed on.
    count: u64,
    has_ended: bool,
}

impl TextReader for LinReader {
    fn read(&mut self, lines: &mut Lines, skipped: &mut Skipped) -> NextRecord {
        while let Some(tag) = self.next_field(lines, skipped)? {
            let line = lines.number();
            let tag = tag.trim().to_ascii_lowercase();
            // Real files have a stray bar now and then, so pairs are not trusted.
            if tag.len() != 2 || !tag.bytes().all(|byte| byte.is_ascii_alphabetic()) {
                continue;
            }
            let value = self.next_field(lines, skipped)?.unwrap_or_default();
            let is_short = value.len() < 3 * (BRIDGE_HAND_SIZE + Suit::ALL.len());
            if tag == "md" && self.has_ended && is_short {
                let whole_boards = self.count + u64::from(self.tags.contains_key("md"));
                return Err(RecordError::cut_off(whole_boards + 1));
            }
            let starts_another = matches!(tag.as_str(), "qx" | "pn" | "md")
                || (tag == "ah" && self.tags.contains_key("ah"));
            let ended = starts_another.then(|| self.end_board(skipped)).flatten();
            if tag == "md" && value.contains(char::is_alphabetic) {
                self.line = line;
                self.tags.insert(tag, value);
            } else if matches!(tag.as_str(), "qx" | "ah" | "sv") {
                self.tags.insert(tag, value);
            } else {
                skipped.has_remarks |= value.contains(char::is_alphanumeric);
            }
            if ended.is_some() {
                return Ok(ended);
            }
        }
        Ok(self.end_board(skipped))
    }
}

impl LinReader {
    fn next_field(
        &mut self,
        lines: &mut Lines,
        skipped: &mut Skipped,
    ) -> Result<Option<String>, RecordError> {
        while self.fields.is_empty() {
            if !lines.advance()? {
                self.has_ended = true;
                let last = std::mem::take(&mut self.unfinished);
                return Ok((!last.is_empty()).then_some(last));
            }
            let text = lines.line();
            let line = lines.number();
            let is_pasted_link =
                is_link(text) && !text.split('?').next().unwrap_or_default().contains('|');
            if is_pasted_link {
                let without_lin = RecordError::unreadable(message!(LinkWithoutLin, line));
                self.unfinished = lin_of_link(text).ok_or(without_lin.at(line))?;
            } else if !text.starts_with('%') {
                // Text between boards would spoil the tag that follows it.
                if self.unfinished.len() > 2 && has_opening_tag(text) {
                    skipped.text.add(line - 1);
                    self.unfinished.push('|');
                }
                self.unfinished += text;
            }
            RecordError::check_length(self.unfinished.len(), 2 * MAX_LINE_BYTES, line)?;
            if let Some((whole, rest)) = self.unfinished.rsplit_once('|') {
                self.fields.extend(whole.split('|').map(String::from));
                self.unfinished = rest.to_owned();
            }
        }
        Ok(self.fields.pop_front())
    }

    /// `None` if it has no hands yet, and so goes on.
    fn end_board(&mut self, skipped: &mut Skipped) -> Option<Box<RawRecord>> {
        let hands = self.tags.remove("md")?;
        let value = |tag| self.tags.get(tag).map_or("", String::as_str);
        let mut record = RawRecord::new(Source::Ready, self.line);
        let hands: String = hands.to_ascii_uppercase().split_whitespace().collect();
        let digit = hands.chars().next().and_then(|first| first.to_digit(10));
        record.marks.dealer =
            digit.and_then(|digit| SEATS.get((digit as usize).checked_sub(1)?).copied());
        read_hands(&hands[usize::from(digit.is_some())..], &mut record);
        record.name = board_in_heading(value("ah")).or_else(|| first_number(value("qx")));
        record.marks.vulnerable = skipped.value(value("sv"), self.line, vulnerability);
        self.tags.clear();
        self.count += 1;
        Some(record)
    }
}

/// Nobody's may also be an `o` or a dash.
fn vulnerability(letter: &str) -> Option<Vulnerability> {
    let mark = letter.to_ascii_lowercase().replace(['o', '-'], "0");
    let place = VULNERABLE_MARKS.iter().position(|&own| own == mark)?;
    Some(Vulnerability::ALL[place])
}

fn board_in_heading(heading: &str) -> Option<BoardName> {
    let lower_case = heading.to_lowercase();
    let split = |word| lower_case.split_once(word);
    let named = split("board").or(split("bd"));
    first_number(named.map_or(heading, |(_, after)| after))
}

fn first_number(text: &str) -> Option<BoardName> {
    words::digit_runs(text).next().map(BoardName::from_text)
}

/// From South round to East.
fn read_hands(text: &str, record: &mut RawRecord) {
    let is_of_hands = |c: char| "SHDCAKQJT0123456789X,-".contains(c);
    let listed = text.trim_end_matches(',').replace("10", "T");
    let mut hands = listed.split(',').map(String::from).collect_vec();
    let is_marked = |hand: &String| hand.is_empty() || hand.starts_with(['S', 'H', 'D', 'C']);
    if hands.len() > SEATS.len() || !text.chars().all(is_of_hands) || !hands.iter().all(is_marked) {
        record.give_up_on(text);
        return;
    }
    hands.resize(SEATS.len(), String::new());
    let is_rank = |c: char| Suit::from_char(c).is_none() && c != '-';
    let size = |hand: &String| hand.matches(is_rank).count();
    let sizes: Vec<usize> = hands.iter().map(size).collect();
    // East may be left out.
    let due = if sizes[3] == 0 { &sizes[..3] } else { &sizes };
    let lack = |size: &usize| BRIDGE_HAND_SIZE.saturating_sub(*size);
    let lacking: usize = due.iter().map(lack).sum();
    let is_ending = sizes.iter().all_equal();
    if sizes == [BRIDGE_HAND_SIZE, BRIDGE_HAND_SIZE, BRIDGE_HAND_SIZE, 0] && !text.contains('X') {
        hands[3] = rest_of_deck(&hands[..3]);
    } else if lacking > MOST_LOST_CARDS && !is_ending {
        for (hand, size) in hands.iter_mut().zip(&sizes).filter(|(_, size)| **size > 0) {
            *hand += &"X".repeat(lack(size));
        }
    }
    for hand in hands.iter_mut().filter(|hand| size(hand) == 0) {
        *hand = "-".to_owned();
    }
    by_suit::read_pbn(&format!("S:{}", hands.join(" ")), record);
}

fn rest_of_deck(hands: &[String]) -> String {
    let mut others = RawRecord::default();
    by_suit::read_pbn(&format!("S:{} -", hands.join(" ")), &mut others);
    let mut rest: Vec<Card> = Card::all().take(BRIDGE_CARDS).collect();
    rest.retain(|card| !others.cards.deal.cards().contains(card));
    // With a card twice among the others, East is cut to size, so that only that fault is told.
    rest.truncate(BRIDGE_HAND_SIZE);
    let mut text = Vec::new();
    holdings::write_marked(holdings::set_of(&rest), SUIT_MARKS, &mut text);
    String::from_utf8_lossy(&text).into_owned()
}
