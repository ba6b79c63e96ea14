//! Reads a deck list, as players export it, into a game of one hand.
//!
//! `line`, `sheet`, `xml`, `hearthstone` and `yugioh` each say what the lines of one kind of list are,
//! with `entry` for a card and `heading` for a title. `sums` settles what only the counts can tell.
//! `DeckList` then follows the headings, and adds up the copies of each name, for its `game`.

mod entry;
mod game;
mod heading;
mod hearthstone;
mod line;
mod sheet;
mod sums;
mod xml;
mod yugioh;

use itertools::Itertools;

use self::entry::Entry;
use self::heading::{Section, is_kind_of_card, tags_of};
use self::line::ListLine;
use self::sheet::Sheet;
use super::file::MAX_FILE_BYTES;

use super::file_named_deck::{add_tag, check_new_name};
use super::{GameError, MAX_CARDS};
use crate::cards::{Art, NamedFace, spelling};
use crate::text::{Message, message, printable};

/// Each with its number in the file.
type Lines = Vec<(usize, ListLine)>;

#[derive(Debug, Default)]
pub(crate) struct DeckList {
    /// If the list gives one.
    name: Option<String>,
    /// Each name once, in the order of the list, with its copies.
    cards: Vec<(NamedFace, usize)>,
    left_out: Vec<LeftOut>,
}

/// Cards of the list that are not shuffled into the deck.
#[derive(Debug)]
struct LeftOut {
    section: Section,
    count: usize,
    first_line: usize,
}

/// Where a line stands among the headings.
#[derive(Default)]
struct Place {
    section: Section,
    tags: Vec<String>,
    /// Whether cards came straight after the section's title, with no heading of their own.
    has_loose_cards: bool,
}

impl Place {
    /// A section that is sorted under headings has one over its first card too. So in any other, a
    /// heading may mean that the deck goes on.
    fn pass_heading(&mut self, title: &str) -> Result<(), Message> {
        match self.section {
            _ if !self.has_loose_cards => {}
            Section::Deck | Section::Commander | Section::Tokens => self.section = Section::Deck,
            Section::Sideboard if !is_kind_of_card(title) => {}
            _ => return Err(message!(ListHeadingOutside, title = printable(title))),
        }
        self.tags = tags_of(title);
        self.has_loose_cards = false;
        Ok(())
    }
}

impl DeckList {
    pub fn read(text: &str) -> Result<Self, GameError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(GameError::new(message!(ListFileTooLong)));
        }
        Self::of_lines(lines_of(text)?)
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

    fn of_lines(lines: Lines) -> Result<Self, GameError> {
        let mut list = Self::default();
        let mut place = Place::default();
        for (number, line) in lines {
            let on_line = |cause| GameError::on_line(number, cause);
            match line {
                ListLine::Blank if place.section == Section::Commander && place.has_loose_cards => {
                    place = Place::default();
                }
                ListLine::Blank | ListLine::Remark => {}
                ListLine::DeckName(name) => list.name = Some(name),
                ListLine::Section(section) => {
                    place = Place::default();
                    place.section = section;
                }
                ListLine::Heading(title) => place.pass_heading(&title).map_err(on_line)?,
                ListLine::Entry(mut entry) => {
                    // A commander has no headings of its own.
                    place.has_loose_cards =
                        place.tags.is_empty() || place.section == Section::Commander;
                    entry.tags.extend(place.tags.iter().cloned());
                    list.add(entry, place.section, number).map_err(on_line)?;
                }
            }
        }
        list.if_not_empty()
    }

    fn if_not_empty(self) -> Result<Self, GameError> {
        if self.cards.is_empty() {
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
            self.leave_out(entry.copies, section, line);
            return Ok(());
        }
        let size = self.size().saturating_add(entry.copies);
        if size > MAX_CARDS {
            return Err(message!(ListTooLong, size, most = MAX_CARDS));
        }
        // Each printing of a card has a line of its own.
        let name = spelling(&entry.name);
        let mut names = self.cards.iter().map(|(face, _)| spelling(&face.name));
        let earlier = names.position(|earlier| earlier == name);
        let place = earlier.unwrap_or(self.cards.len());
        if earlier.is_none() {
            check_new_name(&entry.name, place)?;
            let face = NamedFace::new(&entry.name, Art::Plain);
            self.cards.push((face, 0));
        }
        let (face, copies) = &mut self.cards[place];
        *copies += entry.copies;
        entry.tags.iter().try_for_each(|tag| add_tag(face, tag))
    }

    fn leave_out(&mut self, count: usize, section: Section, first_line: usize) {
        let mut piles = self.left_out.iter_mut();
        match piles.find(|pile| pile.section == section) {
            Some(pile) => pile.count = pile.count.saturating_add(count),
            None => self.left_out.push(LeftOut {
                section,
                count,
                first_line,
            }),
        }
    }

    fn size(&self) -> usize {
        self.cards.iter().map(|(_, copies)| copies).sum()
    }

    /// What is not in the deck, and why.
    pub fn notes(&self) -> Vec<Message> {
        let note = |pile: &LeftOut| pile.section.left_out(pile.count, pile.first_line);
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
    let texts = rows.iter().map(|row| row.trim()).collect_vec();
    let lines = if let Some(sheet) = Sheet::of(&rows) {
        sums::without_totals(sheet.read_all(&rows)?)?
    } else if let Some(lines) = hearthstone::read_all(&texts) {
        lines
    } else if yugioh::is_list(&texts) {
        yugioh::read_all(&texts)?
    } else {
        sums::settled(line::read_all(&texts)?)?
    };
    Ok((1..).zip(lines).collect())
}

/// A mistake in the line at this place, from 0.
fn error_at(place: usize, cause: Message) -> GameError {
    GameError::on_line(place + 1, cause)
}
