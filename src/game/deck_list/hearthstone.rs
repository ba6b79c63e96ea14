//! The list that Hearthstone copies, in which every line but the deck's code is a comment.

use super::entry::{Entry, counted};
use super::heading::Section;
use super::line::ListLine;

const NAME_MARK: &str = "### ";
const CARD_MARK: &str = "# ";

/// `None` for any other list.
pub fn read_all(texts: &[&str]) -> Option<Vec<ListLine>> {
    let lines: Vec<ListLine> = texts.iter().map(|text| read(text)).collect();
    let has_cards = lines.iter().any(ListLine::is_entry);
    let has_plain_cards = texts.iter().any(|text| counted(text).is_some());
    (has_cards && !has_plain_cards).then_some(lines)
}

fn read(text: &str) -> ListLine {
    match text.strip_prefix(NAME_MARK) {
        Some(name) => ListLine::DeckName(name.to_owned()),
        None => card(text).map_or(ListLine::Remark, ListLine::Entry),
    }
}

/// `# 2x (1) Name`, with the cost in brackets. A card that another brings along is indented.
fn card(text: &str) -> Option<Entry> {
    let text = text.strip_prefix(CARD_MARK)?;
    let (copies, rest) = counted(text.trim_start())?;
    let (cost, name) = rest.strip_prefix('(')?.split_once(") ")?;
    cost.parse::<usize>().ok()?;
    let mut entry = Entry::named(copies, name);
    entry.section = text.starts_with(' ').then_some(Section::Sideboard);
    Some(entry)
}
