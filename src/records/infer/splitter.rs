//! Cuts text into records: a line each, more while a bracket is open, or each item of one long list.

use itertools::Itertools;

use super::find::Finder;
use super::tree::{self, TextNode, closes, opens};
use crate::cards::FACES;
use crate::records::error::RecordError;
use crate::records::input::{Lines, MAX_LINE_BYTES};
use crate::records::raw::CardToken;

/// A list's first two items are sure to lie within this much text.
const PREVIEW_BYTES: usize = 1 << 15;
/// Two lists that share this much of their cards are two deals, and not two hands.
const SHARED_PERCENT: usize = 70;

/// Follows brackets through text, and passes over strings.
#[derive(Default)]
struct Brackets {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Brackets {
    fn take(&mut self, c: char) {
        match c {
            _ if std::mem::take(&mut self.is_escaped) => {}
            '\\' => self.is_escaped = true,
            '"' => self.is_in_string = !self.is_in_string,
            _ if self.is_in_string => {}
            _ if opens(c) => self.depth += 1,
            _ if closes(c) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }
}

/// A record's text.
pub struct RecordText {
    pub line: u64,
    pub text: String,
    /// Whether it ends with a bracket still open.
    pub is_cut_off: bool,
}

/// Whether two neighbouring items of a list are a deal each.
pub type DealTest = fn(&[TextNode], &[TextNode]) -> bool;

pub struct RecordSplitter {
    /// `None` once the file is known to have no list of deals.
    are_two_deals: Option<DealTest>,
    /// Inside a list of deals: how deep its items lie, and what is left of the last line read.
    list: Option<List>,
}

struct List {
    item_depth: usize,
    brackets: Brackets,
    text: String,
    read: usize,
    line: u64,
}

impl RecordSplitter {
    pub fn new(are_two_deals: DealTest) -> Self {
        Self {
            are_two_deals: Some(are_two_deals),
            list: None,
        }
    }

    /// From now on, each record is one deal.
    pub fn expect_no_list(&mut self) {
        self.are_two_deals = None;
    }

    pub fn is_in_list(&self) -> bool {
        self.list.is_some()
    }

    /// Outside a list, the record starts on the present line. `None` where a list has ended.
    pub fn next(&mut self, lines: &mut Lines) -> Result<Option<RecordText>, RecordError> {
        if let Some(list) = &mut self.list {
            let item = list.next_item(lines)?;
            if item.is_none() {
                self.list = None;
            }
            return Ok(item);
        }
        let line = lines.number();
        let first_length = lines.line().len();
        let mut text = String::new();
        let mut brackets = Brackets::default();
        let mut is_previewed = false;
        loop {
            text.push_str(lines.line());
            lines.line().chars().for_each(|c| brackets.take(c));
            let has_ended = !lines.is_cut()
                && (brackets.depth == 0 || !continues(lines, &text[..first_length])?);
            if !is_previewed && (has_ended || text.len() > PREVIEW_BYTES) {
                is_previewed = true;
                if let Some(test) = self.are_two_deals
                    && let Some(item_depth) = depth_of_deals(&text, test)
                {
                    if !has_ended && !lines.is_cut() {
                        lines.hold();
                    }
                    self.list = Some(List {
                        item_depth,
                        brackets: Brackets::default(),
                        text,
                        read: 0,
                        line,
                    });
                    return self.next(lines);
                }
            }
            if text.len() > MAX_LINE_BYTES {
                return Err(RecordError::too_long(line));
            }
            if has_ended {
                return Ok(Some(RecordText {
                    line,
                    text,
                    is_cut_off: brackets.depth > 0,
                }));
            }
            if lines.is_cut() {
                lines.advance()?;
            } else {
                brackets.is_in_string = false;
                text.push('\n');
            }
        }
    }
}

/// Moves to the next line if that belongs to the open record, whose first line is given.
fn continues(lines: &mut Lines, first: &str) -> Result<bool, RecordError> {
    let invites = lines.line().trim_end().ends_with(|c| opens(c) || c == ',');
    if !lines.advance()? {
        return Ok(false);
    }
    let next = lines.line();
    let start = |text: &str| text.chars().take_while(|&c| opens(c) || c == '"').count();
    // A record that was cut short must not take the next one with it.
    let is_alike =
        first.trim().len() > start(first) && start(first) > 0 && start(next) == start(first);
    let goes_on = !is_alike
        && (invites
            || next.is_empty()
            || next.starts_with(|c: char| c.is_whitespace() || closes(c)));
    if !goes_on {
        lines.hold();
    }
    Ok(goes_on)
}

impl List {
    fn next_item(&mut self, lines: &mut Lines) -> Result<Option<RecordText>, RecordError> {
        let mut item = RecordText {
            line: self.line,
            text: String::new(),
            is_cut_off: false,
        };
        loop {
            for c in self.text[self.read..].chars() {
                self.read += c.len_utf8();
                self.line += u64::from(c == '\n');
                let was_inside = self.brackets.depth >= self.item_depth;
                self.brackets.take(c);
                let is_inside = self.brackets.depth >= self.item_depth;
                if is_inside && !was_inside {
                    item.line = self.line;
                }
                if is_inside || was_inside {
                    item.text.push(c);
                }
                if was_inside && !is_inside {
                    return Ok(Some(item));
                }
            }
            if item.text.len() > MAX_LINE_BYTES {
                return Err(RecordError::too_long(item.line));
            }
            if self.brackets.depth == 0 || !lines.advance()? {
                item.is_cut_off = true;
                return Ok(Some(item).filter(|item| !item.text.is_empty()));
            }
            self.text = lines.line().to_owned();
            self.read = 0;
            self.line = lines.number();
            if !lines.is_cut() {
                self.text.push(' ');
            }
        }
    }
}

/// How deep the deals lie, if the text holds a list of them.
fn depth_of_deals(text: &str, are_two_deals: DealTest) -> Option<usize> {
    let text =
        &text[..(0..=text.len().min(PREVIEW_BYTES)).rfind(|&end| text.is_char_boundary(end))?];
    if text.matches(opens).count() < 3 {
        return None;
    }
    depth_in(&tree::parse(text)?, 0, are_two_deals)
}

fn depth_in(nodes: &[TextNode], depth: usize, are_two_deals: DealTest) -> Option<usize> {
    if let [TextNode::List(first), TextNode::List(second), ..] = nodes
        && depth > 0
        && are_two_deals(first, second)
    {
        return Some(depth + 1);
    }
    nodes.iter().find_map(|node| match node {
        TextNode::List(inner) => depth_in(inner, depth + 1, are_two_deals),
        _ => None,
    })
}

pub fn are_two_french_deals(first: &[TextNode], second: &[TextNode]) -> bool {
    let [first, second] = [first, second].map(|nodes| Finder::find(nodes, None).groups);
    let has_hands = first.iter().filter(|group| group.tokens.len() > 1).count() > 2;
    let [first, second] =
        [first, second].map(|groups| groups.into_iter().map(|group| group.tokens).concat());
    has_hands || are_one_deck(&first, &second)
}

/// Whether two runs of cards are much the same cards, as two shuffles are and two hands are not.
pub fn are_one_deck(first: &[CardToken], second: &[CardToken]) -> bool {
    let mut unmatched = second.to_vec();
    let mut is_matched = |token: &&CardToken| {
        let place = unmatched.iter().position(|other| other == *token);
        place.map(|place| unmatched.swap_remove(place)).is_some()
    };
    let shared = first.iter().filter(&mut is_matched).count();
    // Two hands of mere ranks can be much alike, but they are shorter than a whole deck.
    let may_be_ranks = !first.iter().all_unique() && first.len() < FACES / 2 + 2;
    first.len() > 2
        && !may_be_ranks
        && 100 * shared >= SHARED_PERCENT * first.len().max(second.len())
}
