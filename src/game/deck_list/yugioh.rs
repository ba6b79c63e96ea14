//! Yu-Gi-Oh's `.ydk`, which has a line for each copy, and a number for a card's name.

use super::entry::Entry;
use super::heading::section_named;
use super::line::ListLine;
use crate::text::{Message, message, quotable};

const FIRST_SECTION: &str = "#main";

pub fn is_list(texts: &[&str]) -> bool {
    let mut from_title = texts.iter().skip_while(|&&text| text != FIRST_SECTION);
    let first_card = from_title.find(|text| !text.is_empty() && !text.starts_with('#'));
    first_card.is_some_and(|text| is_number(text))
}

pub fn read(text: &str) -> Result<ListLine, Message> {
    match text.strip_prefix(['#', '!']) {
        Some(title) if section_named(title).is_some() => Ok(ListLine::read_title(title)),
        Some(_) => Ok(ListLine::Remark),
        None if text.is_empty() => Ok(ListLine::Remark),
        None if is_number(text) => Ok(ListLine::Entry(Entry::named(1, text))),
        None => Err(message!(ListNeedsNumber, text = quotable(text))),
    }
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
