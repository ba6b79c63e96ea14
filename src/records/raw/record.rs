//! One deal as a file gives it, before its game is known.

use itertools::Itertools;

use super::cards::ReadCards;
use super::field::{Field, FieldKind};
use super::problem::Problem;
use super::titles::{is_word_for_cards, plain_name};
use super::words::CardToken;
use crate::dealing::{BoardName, DealNumber};
use crate::game::{BoardMarks, Game, MAX_HANDS, Role};
use crate::records::error::RecordError;
use crate::records::input::{Lines, Skipped};
use crate::records::provenance::Provenance;

const EXCERPT_CHARS: usize = 40;

/// A glimpse of a record shares so many cards out among its lists, and shows two of each at least.
const GLIMPSED_CARDS: usize = 20;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RawRecord {
    pub line: u64,
    pub name: Option<BoardName>,
    /// The deal's own number, where the file has it beside the board's name.
    pub number: Option<DealNumber>,
    pub marks: BoardMarks,
    pub provenance: Provenance,
    /// What it says of its game: the name, the size of the deck, and the number of players.
    pub stated_game: Option<String>,
    pub stated_cards: Option<usize>,
    pub stated_players: Option<usize>,
    /// Those of bridge's own notations, which can be read without knowing the game.
    pub cards: ReadCards,
    /// All other words, until a lexicon reads them.
    pub fields: Vec<Field>,
    /// The cards that it finds there.
    pub groups: Vec<CardGroup>,
    pub source: Source,
    /// Whether it holds more than its cards and their owners.
    pub has_text: bool,
    pub follows_empty_line: bool,
    /// The day or the session that it gives, in any form.
    pub day: Option<String>,
    /// Whether it says where or how it was played, as a tournament's records do.
    pub is_of_a_table: bool,
}

/// What a record was made from, which says how much of it is settled.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Source {
    /// One of bridge's notations has given its cards, or it could not be read at all.
    #[default]
    Ready,
    /// A strict format: it is one deal, and each field is a hand.
    Format,
    /// Any other line, row or bracket. It may be a deal, part of one, or none.
    Text,
    /// A line that only says whose the next line's cards are.
    Title,
    /// A line that only names the next deal.
    Heading,
}

/// Cards that stand together in a record: a hand, a deck, or something else altogether.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct CardGroup {
    /// The keys that lead to it, such as `data.cards`, or else the words before it.
    pub field: String,
    /// Whose it is, in the file's words.
    pub label: String,
    pub(crate) owner: Option<Role>,
    pub kind: FieldKind,
    pub tokens: Vec<CardToken>,
    /// How much text its cards take.
    pub bytes: usize,
    /// The first words that follow its cards as another card would.
    pub words_after: String,
}

impl CardGroup {
    /// Whether it has more than blanks and unknown words.
    pub fn has_cards(&self) -> bool {
        self.tokens.iter().any(CardToken::is_known)
    }

    /// Whether a word such as `deck` or `cards` stands before it.
    pub fn is_called_cards(&self) -> bool {
        let last_word = self.field.rsplit(['.', ' ']).next();
        last_word.is_some_and(is_word_for_cards)
    }
}

/// `None` once the file has ended. A record is boxed, since it is large and is moved often.
pub type NextRecord = Result<Option<Box<RawRecord>>, RecordError>;

/// Reads one kind of text file, a record at a time.
pub trait TextReader {
    fn read(&mut self, lines: &mut Lines, skipped: &mut Skipped) -> NextRecord;
}

impl RawRecord {
    pub fn new(source: Source, line: u64) -> Box<Self> {
        let mut record = Box::<Self>::default();
        record.source = source;
        record.line = line;
        record
    }

    /// A deal in a strict format, whose line is yet to be set.
    pub fn of_hands(hands: impl IntoIterator<Item = Field>) -> Box<Self> {
        let mut record = Self::new(Source::Format, 0);
        record.fields.extend(hands);
        record
    }

    pub fn tokens(&self) -> impl Iterator<Item = &CardToken> {
        self.groups.iter().flat_map(|group| &group.tokens)
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.groups.iter().map(|group| group.label.as_str())
    }

    pub fn has_labels(&self) -> bool {
        self.labels().any(|label| !label.is_empty())
    }

    pub fn group_sizes(&self) -> Vec<usize> {
        self.groups.iter().map(|group| group.tokens.len()).collect()
    }

    /// How many cards it seems to hold.
    pub fn size(&self) -> usize {
        let in_groups: usize = self.groups.iter().map(|group| group.tokens.len()).sum();
        in_groups.max(self.cards.deal.cards().len())
    }

    /// How much text its cards take.
    pub fn card_bytes(&self) -> usize {
        let with_cards = self.groups.iter().filter(|group| group.has_cards());
        with_cards.map(|group| group.bytes).sum()
    }

    /// Whether it says that it is of this game.
    pub fn states(&self, game: &Game) -> bool {
        self.stated_game.as_deref().map(plain_name) == Some(plain_name(game.name()))
    }

    /// Drops what was read, for one problem that says why.
    pub fn give_up(&mut self, problem: Problem) {
        self.source = Source::Ready;
        self.fields.clear();
        self.groups.clear();
        self.cards = ReadCards::default();
        self.cards.problems.push(problem);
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

/// A record's lists in one line: each with its name, its first cards, and how many it has.
pub fn glimpse(lists: &[(String, Vec<String>)]) -> String {
    let shown = (GLIMPSED_CARDS / lists.len().max(1)).max(2);
    let list = |(name, cards): &(String, Vec<String>)| {
        let colon = if name.is_empty() { "" } else { ": " };
        let first = cards.iter().take(shown).join(" ");
        let more = if cards.len() > shown { " …" } else { "" };
        format!("{name}{colon}{first}{more} ({})", cards.len())
    };
    lists.iter().take(MAX_HANDS + 1).map(list).join(" | ")
}
