//! One deal as a file gives it, sound or not.

use super::words::CardToken;
use crate::cards::Card;
use crate::dealing::{Board, BoardName, Deal, DealNumber};
use crate::game::{Seat, Vulnerability};
use crate::records::provenance::Provenance;

const EXCERPT_CHARS: usize = 40;

/// What makes a deal impossible, or keeps it from being read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Problem {
    Doubled {
        item: WrittenCard,
        times: usize,
    },
    Missing(WrittenCard),
    /// A card, but not one of this deck.
    Foreign(WrittenCard),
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
    /// A bridge hand that is not four suits.
    Suits(String),
    /// Four hands, but nothing says whose is first.
    NoFirstSeat,
    Unreadable(String),
    /// It hides the rest of the file.
    OpenComment,
}

impl Problem {
    /// Whether the fault is surely in the deal, and not in how it was written down.
    pub fn is_sure(&self) -> bool {
        !matches!(
            self,
            Self::NoFirstSeat | Self::Unreadable(_) | Self::OpenComment
        )
    }
}

/// A card, as the file calls it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WrittenCard {
    Card(Card),
    /// Any card of this one's rank.
    Rank(Card),
    Number(u64),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Complete,
    /// An end position, or a deal with unknown hands or cards.
    Partial,
    Wrong,
    /// It may be sound, but could not be read.
    Unread,
}

/// How the cards were written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Notation {
    /// There are no cards to go by.
    #[default]
    Nothing,
    /// Hands whose order says nothing of the order of dealing, such as bridge hands by suit.
    Unordered,
    /// Hands, card by card.
    Hands,
    /// A whole deck, in the order of dealing.
    Deck,
}

/// Something in a hand that is not a known card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blank {
    /// An `x`, or a word that is no card. It takes a card's place in this hand.
    Card(usize),
    Hand(usize),
}

/// Cards that stand together in a record: a hand, a deck, or something else altogether.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct CardGroup {
    /// The keys that lead to it, such as `data.cards`.
    pub field: String,
    /// Whose it is, in the file's words.
    pub label: String,
    pub tokens: Vec<CardToken>,
}

/// What a record says of its game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stated {
    pub game: Option<String>,
    pub cards: Option<usize>,
    pub players: Option<usize>,
}

#[derive(Debug, Clone, Default)]
pub struct Record {
    pub line: u64,
    /// Its place among the file's deals, from 1.
    pub ordinal: u64,
    pub name: Option<BoardName>,
    /// The deal's own number, where the file has it beside the board's name.
    pub number: Option<DealNumber>,
    pub dealer: Option<Seat>,
    pub vulnerable: Option<Vulnerability>,
    pub source: Provenance,
    pub notation: Notation,
    pub deal: Deal,
    /// For a whole deck: its cards in the order of dealing.
    pub deck: Vec<Card>,
    /// For a whole deck of numbers that tell even twins apart: each card's index in the fresh deck.
    pub indices: Vec<u8>,
    /// The player who holds the bottom cards too.
    pub landlord: Option<usize>,
    pub problems: Vec<Problem>,
    pub status: Status,
    pub blanks: Vec<Blank>,
    /// The cards as they were found, until the game is known. Bridge's own notations need none.
    pub groups: Vec<CardGroup>,
    pub stated: Stated,
    /// Whether words stand round the cards.
    pub has_text: bool,
    /// Whether it is a row of a table, with no brackets.
    pub is_bare_row: bool,
    /// The line of text just above, which may name a hand, and its number.
    pub above: Option<(String, u64)>,
}

impl Record {
    /// A deal with no name takes its place in the file.
    pub fn board(&self) -> Board {
        let place = DealNumber::new(self.ordinal).unwrap_or(DealNumber::FIRST);
        Board {
            name: self.name.clone().unwrap_or(BoardName::Number(place)),
            number: self.number,
            stated_dealer: self.dealer,
            stated_vulnerable: self.vulnerable,
        }
    }

    /// Makes this the empty next record, and keeps the memory that a bridge deal needs.
    pub fn reset(&mut self, line: u64) {
        let mut deal = std::mem::take(&mut self.deal);
        deal.clear();
        *self = Self {
            line,
            deal,
            ..Self::default()
        };
    }

    /// The hand that is being read.
    pub fn open_hand(&self) -> usize {
        self.deal.hands().len()
    }

    /// How many of a hand's cards are not known.
    pub fn blanks_in(&self, hand: usize) -> usize {
        self.blanks
            .iter()
            .filter(|&&blank| blank == Blank::Card(hand))
            .count()
    }

    pub fn tokens(&self) -> impl Iterator<Item = &CardToken> {
        self.groups.iter().flat_map(|group| &group.tokens)
    }

    /// How many cards it seems to hold.
    pub fn size(&self) -> usize {
        self.tokens().count().max(self.deal.cards().len())
    }

    /// Adds a token to the hand that is being read. `card` is the one that it stands for, if any.
    pub fn add(&mut self, token: &CardToken, card: Option<Card>) {
        let hand = self.open_hand();
        match (card, token) {
            (Some(card), _) => self.deal.push(card),
            (None, CardToken::UnknownHand) => self.blanks.push(Blank::Hand(hand)),
            (None, CardToken::SmallCard) => self.blanks.push(Blank::Card(hand)),
            (None, token) => {
                self.blanks.push(Blank::Card(hand));
                self.problems.push(match *token {
                    CardToken::Number(number) => Problem::Foreign(WrittenCard::Number(number)),
                    _ => Problem::Unknown(token.to_string()),
                });
            }
        }
    }

    /// Drops what was read, for one problem that says why.
    pub fn give_up(&mut self, problem: Problem) {
        self.notation = Notation::Nothing;
        self.deal.clear();
        self.groups.clear();
        self.problems = vec![problem];
    }

    pub fn give_up_on(&mut self, text: &str) {
        self.give_up(Problem::Unreadable(excerpt(text)));
    }
}

pub fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars();
    let start: String = chars.by_ref().take(EXCERPT_CHARS).collect();
    if chars.next().is_some() {
        start + "…"
    } else {
        start
    }
}
