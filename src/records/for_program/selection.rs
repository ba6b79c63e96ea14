//! Makes one set of boards from the records of one or more files.

use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::dealing::{Board, BoardName, Deal, DealNumber};
use crate::game::{BoardMarks, Game, Layout};
use crate::records::judge::Record;
use crate::text::{Message, half_width, message};

/// So many boards' names are remembered, to find those that come again.
const MOST_NAMES: usize = 100_000;

/// How far apart the two rooms of a board may stand.
const RECENT_BOARDS: usize = 128;

/// The last different boards, the latest first. A match lists each board once for each room.
#[derive(Default)]
pub struct RecentBoards(VecDeque<(BoardName, Deal)>);

impl RecentBoards {
    /// If the board was here already: how many have been added since.
    pub fn find_or_add(&mut self, record: &Record) -> Option<usize> {
        let board = (record.board.name.clone(), record.deal.clone());
        let since = self.0.iter().position(|recent| *recent == board);
        if since.is_none() {
            self.0.truncate(RECENT_BOARDS);
            self.0.push_front(board);
        }
        since
    }
}

/// Boards by their numbers, such as `1,3,5-8`.
#[derive(Debug, Clone)]
pub struct BoardList(Vec<RangeInclusive<u64>>);

impl FromStr for BoardList {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let range_of = |item: &str| {
            let (first, last) = item.split_once(['-', '–', '~']).unwrap_or((item, item));
            let first: DealNumber = first.trim().parse().ok()?;
            let last: DealNumber = last.trim().parse().ok()?;
            (first <= last).then(|| first.get()..=last.get())
        };
        let text: String = text.chars().map(half_width).collect();
        let ranges = text.split([',', '、']).map(range_of).collect::<Option<_>>();
        ranges.map(Self).ok_or(message!(NotABoardList))
    }
}

/// The default takes every board as it is.
#[derive(Default)]
pub struct BoardSet {
    wanted: Option<BoardList>,
    /// Whether the boards get new numbers, from one.
    renumbers: bool,
    /// They take the place of a board's own.
    marks: BoardMarks,
    /// How many records have been read, in all files.
    read: u64,
    /// The last number that was given out.
    renumbered: u64,
    /// Those of this file, which got the last numbers.
    recent: RecentBoards,
    /// The names that were taken from this file, and from those before it.
    names: HashSet<BoardName>,
    earlier_names: HashSet<BoardName>,
    /// Those of `wanted` that some file has.
    found: HashSet<BoardName>,
    /// Those that a later file had again.
    pub repeated: Vec<BoardName>,
}

impl BoardSet {
    pub fn new(wanted: Option<BoardList>, renumbers: bool, marks: BoardMarks) -> Self {
        Self {
            wanted,
            renumbers,
            marks,
            ..Self::default()
        }
    }

    /// Call it for every record. One with no name of its own is named by its place in all files.
    pub fn wants(&mut self, record: &mut Record) -> bool {
        self.read += 1;
        if let Some(place) = DealNumber::new(self.read).filter(|_| !record.has_own_name) {
            record.board.name = BoardName::Number(place);
        }
        let Some(BoardList(ranges)) = &self.wanted else {
            return true;
        };
        let is_listed = |number| ranges.iter().any(|range| range.contains(&number));
        let is_wanted = record.board.name.number().is_some_and(is_listed);
        if is_wanted && self.found.len() < MOST_NAMES {
            self.found.insert(record.board.name.clone());
        }
        is_wanted
    }

    /// Takes the record into the set, which may change its name and marks. `game` is its file's.
    pub fn add(&mut self, record: &mut Record, game: &Game) {
        let name = &record.board.name;
        let has_room = self.names.len() + self.earlier_names.len() < MOST_NAMES;
        let is_new_in_file = has_room && self.names.insert(name.clone());
        if self.renumbers {
            self.renumber(record, game);
        } else if is_new_in_file && self.earlier_names.contains(name) {
            self.repeated.push(name.clone());
        }
        record.board.stated = self.marks.or(record.board.stated);
    }

    pub fn end_file(&mut self) {
        self.earlier_names.extend(self.names.drain());
        self.recent = RecentBoards::default();
    }

    /// The first board that was asked for, and that no file so far has had.
    pub fn first_missing(&self) -> Option<DealNumber> {
        let ranges = self.wanted.iter().flat_map(|list| &list.0);
        let mut wanted = ranges.cloned().flatten().filter_map(DealNumber::new);
        let missing = wanted.find(|&number| !self.found.contains(&BoardName::Number(number)));
        missing.filter(|_| self.found.len() < MOST_NAMES)
    }

    /// Whether some boards were asked for, and no file so far has had any of them.
    pub fn misses_all(&self) -> bool {
        self.wanted.is_some() && self.found.is_empty()
    }

    fn renumber(&mut self, record: &mut Record, game: &Game) {
        let number = self.new_number(record);
        if record.board.name == BoardName::Number(number) && record.board.number.is_none() {
            return;
        }
        let mut marks = record.board.stated;
        if game.layout() == Layout::Compass && record.has_own_name {
            marks = record.board.marks();
        }
        if marks == BoardName::Number(number).usual_marks() {
            marks = BoardMarks::default();
        }
        record.board = Board::numbered(number, marks);
        // The seed would give other cards under the new number.
        record.provenance.origin = None;
    }

    /// Both rooms of a board get the same.
    fn new_number(&mut self, record: &Record) -> DealNumber {
        let since = self.recent.find_or_add(record);
        self.renumbered += u64::from(since.is_none());
        let number = self.renumbered - since.unwrap_or(0) as u64;
        DealNumber::new(number).unwrap_or(DealNumber::FIRST)
    }
}
