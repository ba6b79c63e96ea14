//! Turns a deck list, as players export it, into a game file.
//!
//! `line`, `sheet` and `hearthstone` each say what the lines of one kind of list are, with `entry`
//! for a card and `heading` for a title. `DeckList` follows the headings, adds up the copies of each
//! name, and writes the file.

mod entry;
mod heading;
mod hearthstone;
mod line;
mod sheet;

use std::fmt::Write;

use itertools::Itertools;

use self::entry::Entry;
use self::heading::{Section, is_known_title, is_total, tags_of};
use self::line::ListLine;
use self::sheet::Sheet;
use super::file::{LATEST_FORMAT, MAX_FILE_BYTES};
use super::file_hands::MAX_NAME_CHARS;
use super::file_named_deck::{MOST_TAGS, check_new_name, check_text};
use super::{GameError, MAX_CARDS};
use crate::cards::spelling;
use crate::text::{Message, message, printable};

/// Some clients part the sideboard from the deck with only a blank line. It is known by the sizes
/// that Magic's rules give the two.
const LIMITED_DECK: usize = 40;
const LEAST_CONSTRUCTED_DECK: usize = 60;
const MOST_IN_A_SIDEBOARD: usize = 15;

#[derive(Debug, Default)]
pub(crate) struct DeckList {
    /// If the list gives one.
    name: Option<String>,
    /// Each name once, in the order of the list.
    entries: Vec<Entry>,
    pub left_out: Vec<LeftOut>,
}

/// Cards of the list that are not shuffled into the deck.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct LeftOut {
    section: Section,
    cards: usize,
    first_line: usize,
}

impl LeftOut {
    pub fn message(self) -> Message {
        let count = self.cards;
        let line = self.first_line;
        match self.section {
            Section::Commander => message!(ListLeftOutCommander, count, line),
            Section::Deck | Section::Sideboard => message!(ListLeftOutSideboard, count, line),
        }
    }
}

impl DeckList {
    pub fn read(text: &str) -> Result<Self, GameError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(GameError::new(message!(GameFileTooLong)));
        }
        let lines = lines_of(text)?;
        let mut list = Self::default();
        let mut section = Section::Deck;
        let mut tags = Vec::new();
        for (number, line) in (1..).zip(lines) {
            match line {
                ListLine::Blank if section == Section::Commander && list.has_left_out(section) => {
                    section = Section::Deck;
                    tags.clear();
                }
                ListLine::Blank | ListLine::Remark => {}
                ListLine::DeckName(name) => list.name = Some(name),
                ListLine::Section(next) => {
                    section = next;
                    tags.clear();
                }
                ListLine::Heading(heading) => {
                    if section == Section::Commander && list.has_left_out(section) {
                        section = Section::Deck;
                    }
                    tags = tags_of(&heading);
                }
                ListLine::Entry(mut entry) => {
                    entry.tags.extend(tags.iter().cloned());
                    let section = entry.section.unwrap_or(section);
                    let added = list.add(entry, section, number);
                    added.map_err(|cause| GameError::on_line(number, cause))?;
                }
            }
        }
        if list.entries.is_empty() {
            return Err(GameError::new(message!(ListEmpty)));
        }
        Ok(list)
    }

    fn has_left_out(&self, section: Section) -> bool {
        self.left_out
            .iter()
            .any(|left_out| left_out.section == section)
    }

    fn add(&mut self, entry: Entry, section: Section, line: usize) -> Result<(), Message> {
        if entry.copies == 0 {
            return Ok(());
        }
        if section != Section::Deck {
            self.leave_out(entry.copies, section, line);
            return Ok(());
        }
        let size = self.size().saturating_add(entry.copies);
        if size > MAX_CARDS {
            return Err(message!(ListTooLong, size, most = MAX_CARDS));
        }
        for tag in &entry.tags {
            check_text(tag)?;
        }
        // Each printing of a card has a line of its own.
        let name = spelling(&entry.name);
        if let Some(earlier) = self
            .entries
            .iter_mut()
            .find(|earlier| spelling(&earlier.name) == name)
        {
            earlier.copies += entry.copies;
            earlier.tags.extend(entry.tags);
            return Ok(());
        }
        check_new_name(&entry.name, self.entries.len())?;
        self.entries.push(entry);
        Ok(())
    }

    fn leave_out(&mut self, cards: usize, section: Section, first_line: usize) {
        match self
            .left_out
            .iter_mut()
            .find(|left_out| left_out.section == section)
        {
            Some(left_out) => left_out.cards = left_out.cards.saturating_add(cards),
            None => self.left_out.push(LeftOut {
                section,
                cards,
                first_line,
            }),
        }
    }

    pub fn size(&self) -> usize {
        self.entries.iter().map(|entry| entry.copies).sum()
    }

    /// A game of one hand of this size. `name` is for a list that gives none.
    pub fn game_file(&self, name: &str, hand_size: usize) -> String {
        let quoted = |text: &str| {
            let text: String = printable(text).chars().take(MAX_NAME_CHARS).collect();
            toml::Value::from(text).to_string()
        };
        let name = quoted(self.name.as_deref().unwrap_or(name));
        let mut file = format!(
            "format = {LATEST_FORMAT}\nname = {name}\nhands = [{{ name = \"Hand\", cards = {hand_size} }}]\n\n[deck]\ncards = [\n"
        );
        for entry in &self.entries {
            let _ = write!(
                file,
                "    {{ name = {}, copies = {}",
                quoted(&entry.name),
                entry.copies
            );
            if !entry.tags.is_empty() {
                let tags = entry.tags.iter().unique().take(MOST_TAGS);
                let _ = write!(
                    file,
                    ", tags = [{}]",
                    tags.map(|tag| quoted(tag)).join(", ")
                );
            }
            file += " },\n";
        }
        file + "]\n"
    }
}

fn lines_of(text: &str) -> Result<Vec<ListLine>, GameError> {
    let text = text.replace("\r\n", "\n");
    let rows: Vec<&str> = text
        .split(['\n', '\r'])
        .map(|row| row.trim_start_matches('\u{feff}'))
        .collect();
    // Before trimming, since a row may start with an empty cell.
    if let Some(sheet) = Sheet::of(&rows) {
        let mut lines = sheet.read_all(&rows)?;
        find_totals(&mut lines);
        return Ok(lines);
    }
    let texts: Vec<&str> = rows.into_iter().map(str::trim).collect();
    if let Some(lines) = hearthstone::read_all(&texts) {
        return Ok(lines);
    }
    let mut lines = line::read_all(&texts)?;
    find_totals(&mut lines);
    find_counted_headings(&mut lines)?;
    find_bare_sideboard(&mut lines);
    line::take_off_bare_sets(&mut lines);
    Ok(lines)
}

/// `60 Cards` is no card if the list's first cards add up to 60, or those just above it.
fn find_totals(lines: &mut [ListLine]) {
    let is_card = |entry: &&Entry| !is_known_title(&entry.name);
    let mut sum: usize = 0;
    let mut sums_above = vec![sum];
    for line in lines.iter() {
        let card = line.entry().filter(is_card);
        sum = sum.saturating_add(card.map_or(0, |card| card.copies));
        sums_above.push(sum);
    }
    let is_reached = |sum: usize| sums_above.binary_search(&sum).is_ok();
    for (line, above) in lines.iter_mut().zip(&sums_above) {
        let Some(total) = line.entry().filter(|entry| is_total(&entry.name)) else {
            continue;
        };
        if is_reached(total.copies) || above.checked_sub(total.copies).is_some_and(is_reached) {
            *line = ListLine::Remark;
        }
    }
}

/// `24 Lands` is a heading if other cards follow it that add up to 24. In a list that has such
/// headings, one that does not add up is a slip, and no card.
fn find_counted_headings(lines: &mut [ListLine]) -> Result<(), GameError> {
    let mut has_headings = false;
    let mut miscounted = None;
    for place in 0..lines.len() {
        let Some(title) = lines[place]
            .entry()
            .filter(|entry| is_known_title(&entry.name))
        else {
            continue;
        };
        let below = lines[place + 1..]
            .iter()
            .filter(|line| !matches!(line, ListLine::Blank | ListLine::Remark));
        let cards = below
            .map_while(ListLine::entry)
            .take_while(|entry| !is_known_title(&entry.name));
        let found = copies_in(cards);
        if found == title.copies {
            lines[place] = line::heading_line(&title.name);
            has_headings = true;
        } else if found > 0 {
            let cause = message!(
                ListMiscounted,
                title = printable(&title.name),
                stated = title.copies,
                found
            );
            miscounted.get_or_insert(GameError::on_line(place + 1, cause));
        }
    }
    match miscounted {
        Some(error) if has_headings => Err(error),
        _ => Ok(()),
    }
}

/// In a list of two blocks and no headings, turns the blank line before a sideboard into its heading.
fn find_bare_sideboard(lines: &mut [ListLine]) {
    let is_heading = |line: &ListLine| match line {
        ListLine::Section(section) => *section != Section::Deck,
        ListLine::Heading(_) => true,
        ListLine::Entry(entry) => entry.section.is_some(),
        ListLine::Blank | ListLine::Remark | ListLine::DeckName(_) => false,
    };
    let blocks = lines.split(|line| *line == ListLine::Blank);
    let sizes = blocks.map(|block| copies_in(block.iter().filter_map(ListLine::entry)));
    let Some((deck, rest)) = sizes.filter(|&size| size > 0).collect_tuple() else {
        return;
    };
    let is_whole_deck = deck == LIMITED_DECK || deck >= LEAST_CONSTRUCTED_DECK;
    if lines.iter().any(is_heading) || !is_whole_deck || rest > MOST_IN_A_SIDEBOARD {
        return;
    }
    let mut from_first_card = lines.iter_mut().skip_while(|line| line.entry().is_none());
    if let Some(blank) = from_first_card.find(|line| **line == ListLine::Blank) {
        *blank = ListLine::Section(Section::Sideboard);
    }
}

fn copies_in<'a>(entries: impl Iterator<Item = &'a Entry>) -> usize {
    entries
        .map(|entry| entry.copies)
        .fold(0, usize::saturating_add)
}
