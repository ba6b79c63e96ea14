//! Reads a deck list, as players export it, into a game of one hand.
//!
//! `line`, `sheet`, `xml`, `hearthstone` and `yugioh` each say what the lines of one kind of list are,
//! with `entry` for a card and `heading` for a title. `counts` settles which counted lines are titles,
//! and `blocks` which cards are in the deck. `DeckList` adds up the copies of each name, for its `game`.

mod blocks;
mod counts;
mod entry;
mod game;
mod heading;
mod hearthstone;
mod line;
mod sheet;

mod xml;
mod yugioh;

use indexmap::IndexMap;
use itertools::Itertools;

use self::entry::{Entry, check_line};
use self::heading::Section;
use self::line::ListLine;
use self::sheet::Sheet;
use super::file::MAX_FILE_BYTES;
use super::file_named_deck::{add_tag, check_new_name};
use super::{GameError, MAX_CARDS};
use crate::cards::{Art, Card, NamedFace, spelling};
use crate::text::{Message, message, quotable};

const MOST_LINES: usize = 10_000;
/// Two commanders, a companion, and a larger copy of each commander.
const MOST_BESIDE_A_COMMANDER: usize = 5;

/// Each with its number in the file.
type Lines = Vec<(usize, ListLine)>;

#[derive(Debug, Default)]
pub(crate) struct DeckList {
    /// If the list gives one.
    name: Option<String>,
    /// By the spelling of its name, in the order of the list.
    faces: IndexMap<String, NamedFace>,
    deck: Vec<Card>,
    /// Of each section that is not shuffled into the deck: how many cards, and the line of the first.
    left_out: IndexMap<Section, (usize, usize)>,
}

impl DeckList {
    pub fn read(text: &str) -> Result<Self, GameError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(GameError::new(message!(ListFileTooLong)));
        }
        let lines = lines_of(text)?;
        let name = lines
            .iter()
            .find_map(|(_, line)| line.try_as_deck_name_ref());
        let mut list = Self {
            name: name.cloned(),
            ..Self::default()
        };
        for block in blocks::blocks_of(lines)? {
            for (line, mut entry) in block.entries {
                entry.tags.extend(block.tags.iter().cloned());
                let added = list.add(entry, block.section, line);
                added.map_err(|cause| GameError::on_line(line, cause))?;
            }
        }
        if let Some(&(count, first_line)) = list.left_out.get(&Section::Commander)
            && count > MOST_BESIDE_A_COMMANDER
        {
            let cause = message!(ListManyCommanders, count);
            return Err(GameError::on_line(first_line, cause));
        }
        list.if_not_empty()
    }

    /// `24 land, 36 spell`, or else a whole list that was pasted.
    pub fn typed(text: &str) -> Result<Self, GameError> {
        if text.trim().contains(['\n', '\r']) {
            return Self::read(text);
        }
        let mut list = Self::default();
        for entry in entry::in_a_row(text).map_err(GameError::new)? {
            list.add(entry, Section::Deck, 1).map_err(GameError::new)?;
        }
        list.if_not_empty()
    }

    fn if_not_empty(self) -> Result<Self, GameError> {
        if self.deck.is_empty() {
            return Err(GameError::new(message!(ListEmpty)));
        }
        Ok(self)
    }

    /// `section` is the one that its line stands in.
    fn add(&mut self, entry: Entry, section: Section, line: usize) -> Result<(), Message> {
        let section = entry.section.unwrap_or(section);
        if entry.copies == 0 {
            return Ok(());
        }
        if section != Section::Deck {
            let (count, _) = self.left_out.entry(section).or_insert((0, line));
            *count = count.saturating_add(entry.copies);
            return Ok(());
        }
        let size = self.deck.len().saturating_add(entry.copies);
        if size > MAX_CARDS {
            return Err(message!(ListTooLong, size, most = MAX_CARDS));
        }
        // Each printing of a card has a line of its own.
        let name = spelling(&entry.name);
        if !self.faces.contains_key(&name) {
            check_new_name(&entry.name, self.faces.len())?;
        }
        let slot = self.faces.entry(name);
        let card = Card::at(slot.index() as u8);
        self.deck.extend(vec![card; entry.copies]);
        let face = slot.or_insert_with(|| NamedFace::new(&entry.name, Art::Plain));
        entry.tags.iter().try_for_each(|tag| add_tag(face, tag))
    }

    /// What is not in the deck, and why.
    pub fn notes(&self) -> Vec<Message> {
        let note = |(&section, &(count, line))| Section::left_out(section, count, line);
        self.left_out.iter().map(note).collect()
    }
}

fn lines_of(text: &str) -> Result<Lines, GameError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace('\u{feff}', "");
    if text.trim_start().starts_with('<') {
        return xml::read_all(&text);
    }
    // Not trimmed, since a row may start with an empty cell.
    let rows = text.split('\n').collect_vec();
    if rows.len() > MOST_LINES {
        return Err(GameError::new(message!(ListFileTooLong)));
    }
    read_each(&rows, |_, row| check_line(row))?;
    let texts = rows.iter().map(|row| row.trim()).collect_vec();
    let mut lines = if let Some(mut sheet) = Sheet::of(&rows) {
        read_each(&rows, |index, row| sheet.read(index, row))?
    } else if let Some(lines) = hearthstone::read_all(&texts) {
        lines
    } else if yugioh::is_list(&texts) {
        read_each(&texts, |_, text| yugioh::read(text))?
    } else {
        line::read_all(&texts)?
    };
    counts::settle(&mut lines)?;
    Ok((1..).zip(lines).collect())
}

/// `read` gets each line with its index. Its first mistake ends the reading.
fn read_each<'a, T>(
    texts: &[&'a str],
    mut read: impl FnMut(usize, &'a str) -> Result<T, Message>,
) -> Result<Vec<T>, GameError> {
    let read_one = |(index, &text)| read(index, text).map_err(|cause| error_at(index, cause));
    texts.iter().enumerate().map(read_one).collect()
}

/// A list may state any count, so the sum saturates.
fn sum_of(counts: impl IntoIterator<Item = usize>) -> usize {
    counts.into_iter().fold(0, usize::saturating_add)
}

/// A mistake in the line at this index.
fn error_at(index: usize, cause: Message) -> GameError {
    GameError::on_line(index + 1, cause)
}

fn card_or_title(line: usize, entry: &Entry) -> GameError {
    let name = quotable(&entry.name);
    GameError::on_line(line, message!(ListCardOrTitle, count = entry.copies, name))
}
