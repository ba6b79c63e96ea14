//! Cuts a file that is one long list into its items, however long the list is.

use std::mem;

use super::spans::{Brackets, RecordText};
use super::tree::{closes, opens};
use crate::records::error::RecordError;
use crate::records::input::{Lines, MAX_LINE_BYTES};

/// A shorter item without brackets is a name or a number, and no deal.
const FEWEST_BYTES_OF_A_DEAL: usize = 24;

type NextItem = Result<Option<RecordText>, RecordError>;

#[derive(Default)]
pub struct ListItems {
    brackets: Brackets,
    /// How much of the present line has been read.
    read: usize,
    /// Whether the open list has given an item, so that all its others should be deals too.
    has_deals: bool,
}

impl ListItems {
    /// `depth` is how many brackets are open round each item.
    pub fn next(&mut self, lines: &mut Lines, depth: usize) -> NextItem {
        while let Some(mut item) = self.next_of_any_kind(lines, depth)? {
            let text = item.text.trim();
            let may_be_deal = text.contains(opens) || text.len() >= FEWEST_BYTES_OF_A_DEAL;
            // A bare word, such as `null`, stands for an item even before the first deal.
            let is_due = self.has_deals || text.starts_with(char::is_alphabetic);
            let is_item = !text.is_empty() && !is_field(text) && (may_be_deal || is_due);
            self.has_deals = (self.has_deals || is_item) && self.brackets.depth == depth;
            if is_item || item.is_broken {
                item.is_broken |= !may_be_deal;
                return Ok(Some(item));
            }
        }
        Ok(None)
    }

    /// The text up to the list's next comma, or up to its end.
    fn next_of_any_kind(&mut self, lines: &mut Lines, depth: usize) -> NextItem {
        let mut item = RecordText::default();
        loop {
            for c in lines.line()[self.read..].chars() {
                self.read += c.len_utf8();
                let is_in_list = self.brackets.depth >= depth;
                let may_end = self.brackets.depth == depth && !self.brackets.is_in_string;
                self.brackets.take(c);
                if may_end && (c == ',' || closes(c)) {
                    return Ok(Some(item));
                }
                if item.text.is_empty() {
                    item.line = lines.number();
                }
                if is_in_list && !(item.text.is_empty() && c.is_whitespace()) {
                    item.text.push(c);
                }
            }
            RecordError::check_length(item.text.len(), MAX_LINE_BYTES, item.line)?;
            if !item.text.is_empty() && !lines.is_cut() {
                item.text.push('\n');
            }
            self.read = 0;
            if !lines.advance()? {
                item.is_broken = mem::take(&mut self.brackets).depth > 0;
                return Ok(Some(item).filter(|item| item.is_broken));
            }
        }
    }
}

/// Whether it is a field of one record. Keys such as `"deal 7"` only number items.
fn is_field(text: &str) -> bool {
    let before = text.split(opens).next().unwrap_or(text);
    let key = before.split_once("\":").or(before.split_once("':"));
    key.is_some_and(|(key, _)| !key.ends_with(char::is_numeric))
}
