//! One deal as a file gives it, sound or not.

use std::io;

use super::{Board, BoardName, Seat, Source, Vulnerability};
use crate::cards::Card;
use crate::dealing::{Deal, DealNumber};

/// Four times the largest deck. A line with more is no deal, and is not kept.
const MOST_ITEMS: usize = 1024;
const EXCERPT_CHARS: usize = 40;

/// Why a file cannot be read on.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("line {line} holds binary data: give a text file of deals")]
    Binary { line: u64 },
    #[error("the line or comment at line {line} is over 1 MiB, so this is no file of deals")]
    TooLong { line: u64 },
    #[error(
        "no deals found: give PBN, line, json, csv, pbn-line, the output of deal -l or dealer, or a deck a line"
    )]
    NoDeals,
    #[error(
        "line {line} has ranks but no suits, so its cards are not known: write the deals as line or json"
    )]
    RanksOnly { line: u64 },
    #[error(
        "no built-in game is like the deal at line {line} ({shape}): name its game with --game"
    )]
    UnknownGame { line: u64, shape: String },
    #[error("a deck has 1 to {most} cards here, not {cards}")]
    DeckSize { cards: usize, most: usize },
}

/// What makes a deal impossible.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Problem {
    Doubled {
        item: Item,
        times: usize,
    },
    Missing(Item),
    /// A card, but not one of this deck.
    Foreign(Item),
    /// No card at all.
    Unknown(String),
    HandSize {
        hand: usize,
        held: usize,
        expected: usize,
    },
    HandCount {
        found: usize,
        expected: usize,
    },
    /// Four hands, but nothing says whose is first.
    NoFirstSeat,
    /// A bridge hand that is not four suits.
    Suits(String),
    Unreadable(String),
    /// It hides the rest of the file.
    OpenComment,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Card(Card),
    Number(usize),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Complete,
    /// An end position, or a deal with unknown hands or cards.
    Partial,
    Wrong,
}

/// How the cards were written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Notation {
    /// There are no cards to go by.
    #[default]
    Nothing,
    /// Bridge hands, suit by suit.
    Suits,
    /// Hands of card codes.
    Hands,
    /// A whole deck of card codes, in the order of dealing.
    Deck,
    /// A whole deck of integers, in the order of dealing.
    Numbers,
}

/// Something in a hand that is not a known card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blank {
    /// An `x`, or a word that is no card. It takes a card's place.
    Card(usize),
    Hand(usize),
}

#[derive(Debug, Clone, Default)]
pub struct Record {
    pub line: u64,
    /// Its place among the file's deals, from 1.
    pub ordinal: u64,
    pub name: Option<BoardName>,
    pub dealer: Option<Seat>,
    pub vulnerable: Option<Vulnerability>,
    pub source: Source,
    pub notation: Notation,
    pub deal: Deal,
    /// For a whole deck: its cards in the order of dealing.
    pub deck: Vec<Card>,
    /// For a deck of integers: as written, and once found sound, as indices from 0.
    pub numbers: Vec<usize>,
    pub blanks: Vec<Blank>,
    /// The player who holds the bottom cards too.
    pub landlord: Option<usize>,
    pub problems: Vec<Problem>,
    pub status: Status,
}

impl Record {
    /// A deal with no name takes its place in the file.
    pub fn board(&self) -> Board {
        let by_place =
            || BoardName::Number(DealNumber::new(self.ordinal).unwrap_or(DealNumber::FIRST));
        Board {
            name: self.name.clone().unwrap_or_else(by_place),
            stated_dealer: self.dealer,
            stated_vulnerable: self.vulnerable,
        }
    }

    /// Makes this the empty next record, and keeps its memory.
    pub(super) fn reset(&mut self, line: u64) {
        self.line = line;
        self.name = None;
        self.dealer = None;
        self.vulnerable = None;
        self.landlord = None;
        (self.source, self.notation) = Default::default();
        self.deal.clear();
        self.deck.clear();
        self.numbers.clear();
        self.blanks.clear();
        self.problems.clear();
    }

    /// The hand that is being read.
    pub(super) fn open_hand(&self) -> usize {
        self.deal.hands().len()
    }

    pub(super) fn is_overfull(&self) -> bool {
        self.deal.cards().len()
            + self.open_hand()
            + self.deck.len()
            + self.numbers.len()
            + self.blanks.len()
            > MOST_ITEMS
    }

    /// Notes a word that stands where a card should.
    pub(super) fn add_non_card(&mut self, word: &str) {
        self.blanks.push(Blank::Card(self.open_hand()));
        let is_small_card = matches!(
            word.trim_matches(|c| crate::cards::Suit::from_char(c).is_some()),
            "x" | "X" | "xx" | "XX"
        );
        if !is_small_card {
            self.problems.push(Problem::Unknown(excerpt(word)));
        }
    }

    /// Drops what was read, for one problem that says why.
    pub(super) fn give_up(&mut self, problem: Problem) {
        self.notation = Notation::Nothing;
        self.deal.clear();
        self.problems = vec![problem];
    }

    pub(super) fn give_up_on(&mut self, text: &str) {
        self.give_up(Problem::Unreadable(excerpt(text)));
    }
}

pub(super) fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars();
    let start: String = chars.by_ref().take(EXCERPT_CHARS).collect();
    if chars.next().is_some() {
        start + "…"
    } else {
        start
    }
}

/// What a reader passed over that was not a deal. None of it goes unmentioned.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Skipped {
    /// Titles and comments, in a format that has no place for them.
    pub text: Occurrences,
    /// A dealer or a vulnerability that could not be understood.
    pub values: Occurrences,
    pub columns: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Occurrences {
    pub count: u64,
    pub first_line: u64,
}

impl Occurrences {
    pub fn add(&mut self, line: u64) {
        if self.count == 0 || line < self.first_line {
            self.first_line = line;
        }
        self.count += 1;
    }
}

impl Skipped {
    /// Reads an optional value, and counts one that is there but makes no sense.
    pub(super) fn value<T>(
        &mut self,
        text: &str,
        line: u64,
        read: fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = read(text.trim());
        if value.is_none() && !matches!(text.trim(), "" | "?" | "-") {
            self.values.add(line);
        }
        value
    }
}
