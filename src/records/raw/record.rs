//! One deal as a file gives it, before its game is known.

use super::cards::ReadCards;
use super::problem::Problem;
use super::words::CardToken;
use crate::cards::Card;
use crate::dealing::{BoardName, DealNumber};
use crate::game::{BoardMarks, MAX_CARDS, MAX_HANDS};
use crate::records::error::RecordError;
use crate::records::input::{Lines, Skipped};
use crate::records::provenance::Provenance;

const EXCERPT_CHARS: usize = 40;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RawRecord {
    pub line: u64,
    pub name: Option<BoardName>,
    /// The deal's own number, where the file has it beside the board's name.
    pub number: Option<DealNumber>,
    pub marks: BoardMarks,
    pub provenance: Provenance,
    pub stated: StatedGame,
    /// Those of bridge's own notations, which can be read without knowing the game.
    pub cards: ReadCards,
    /// All other cards, as they were found.
    pub groups: Vec<CardGroup>,
    pub surroundings: Surroundings,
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

impl CardGroup {
    pub fn labelled(label: &str) -> Self {
        Self {
            label: label.to_owned(),
            ..Self::default()
        }
    }
}

/// What a record says of its game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StatedGame {
    pub game: Option<String>,
    pub cards: Option<usize>,
    pub players: Option<usize>,
}

/// What stands round a record's cards, which helps to tell a log's deals from its other lines.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Surroundings {
    /// Whether a format's own reader took it, so that nothing was inferred.
    pub is_strict: bool,
    /// Whether words stand round the cards.
    pub has_text: bool,
    /// Whether it is a row of a table, with no brackets.
    pub is_bare_row: bool,
    /// The line of text just above, which may name a hand, and its number.
    pub above: Option<(String, u64)>,
}

/// `None` once the file has ended. A record is boxed, since it is large and is moved often.
pub type NextRecord = Result<Option<Box<RawRecord>>, RecordError>;

/// Reads a line that is laid out as we would write it, and refuses any other.
pub type StrictReader = fn(&str) -> Option<Box<RawRecord>>;

/// Reads one kind of text file, a record at a time.
pub trait TextReader {
    fn read(&mut self, lines: &mut Lines, skipped: &mut Skipped) -> NextRecord;
}

impl RawRecord {
    pub fn at(line: u64) -> Box<Self> {
        Box::new(Self {
            line,
            ..Self::default()
        })
    }

    /// A record of these labelled hands, unless they have no cards, or more than any game.
    pub fn of_hands<'a>(
        field: &str,
        hands: impl Iterator<Item = (&'a str, &'a [Card])>,
    ) -> Option<Box<Self>> {
        let mut record = Box::<Self>::default();
        record.surroundings.is_strict = true;
        for (label, cards) in hands {
            record.groups.push(CardGroup {
                field: field.to_owned(),
                label: label.to_owned(),
                tokens: cards.iter().copied().map(CardToken::Card).collect(),
            });
        }
        // A landlord's bottom cards are listed twice.
        let is_a_deal =
            record.groups.len() <= MAX_HANDS && (1..=2 * MAX_CARDS).contains(&record.size());
        is_a_deal.then_some(record)
    }

    pub fn tokens(&self) -> impl Iterator<Item = &CardToken> {
        self.groups.iter().flat_map(|group| &group.tokens)
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.groups.iter().map(|group| group.label.as_str())
    }

    pub fn group_sizes(&self) -> Vec<usize> {
        self.groups.iter().map(|group| group.tokens.len()).collect()
    }

    /// How many cards it seems to hold.
    pub fn size(&self) -> usize {
        self.tokens().count().max(self.cards.deal.cards().len())
    }

    /// Drops what was read, for one problem that says why.
    pub fn give_up(&mut self, problem: Problem) {
        self.groups.clear();
        self.cards = ReadCards {
            problems: vec![problem],
            ..ReadCards::default()
        };
    }

    pub fn give_up_on(&mut self, text: &str) {
        self.give_up(Problem::Unreadable(excerpt(text)));
    }
}

/// The start of a text, to quote in a message.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
