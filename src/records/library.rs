//! What the library offers of hand records.

use std::fmt;
use std::io::{Read, Write};

use itertools::Itertools;

use super::error::{RecordError, RecordErrorKind};
use super::file_encoder::FileEncoder;
use super::formats::{FileContents, GameNeeded, RecordFormat, holdings};
use super::hints::ReadHints;
use super::judge::{DealShape, Numbering, Record, Status};
use super::provenance::Provenance;
use super::raw::BRIDGE_CARDS;
use super::reader::DealReader;
use crate::cards::{Card, Faces};
use crate::dealing::{Board, Deal, DealNumber};
use crate::game::{BoardMarks, Game};
use crate::text::{Message, message};

/// One complete deal of a file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct DealRecord {
    /// Its board or number as the file has it, or else its place in the file.
    pub board: String,
    /// Its hands, in the order that the game lists them.
    pub deal: Deal,
}

/// Reads deals in any format that `card-table check` takes, in a fixed amount of memory. Their
/// cards are French ones, by name or by number.
///
/// A deal that is not complete and possible is an error, after which reading goes on.
///
/// ```
/// use card_table::{RecordFormat, RecordReader, RecordWriter};
///
/// let pbn = "[Board \"7\"]\n[Deal \"N:Q72.AKQ.984.Q963 KJ98.J64.AT7.A87 A54.T972.KJ3.K54 T63.853.Q652.JT2\"]";
/// let reader = RecordReader::new(pbn.as_bytes(), None)?;
/// let mut writer = RecordWriter::new(Vec::new(), RecordFormat::Lin, reader.game())?;
/// for record in reader {
///     let record = record?;
///     writer.write(record.board.parse()?, &record.deal)?;
/// }
/// assert!(writer.finish()?.starts_with(b"qx|o7|md|1SA54"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct RecordReader {
    reader: DealReader,
    has_failed: bool,
}

impl RecordReader {
    /// Without a game, it is recognised from the first deals.
    ///
    /// # Errors
    /// If the input cannot be read, or holds no deals of a known game.
    pub fn new(input: impl Read + 'static, game: Option<&Game>) -> Result<Self, RecordError> {
        let hints = ReadHints {
            game: game.cloned(),
            ..ReadHints::default()
        };
        let mut reader = DealReader::new(Box::new(input), &hints)?;
        if reader.shape.game.faces().are_named() {
            let shape = with_french_cards(&reader.shape).filter(|_| reader.is_of_decks);
            reader.shape =
                shape.ok_or_else(|| RecordError::unknown_game(message!(NoFrenchCards)))?;
        }
        let has_failed = false;
        Ok(Self { reader, has_failed })
    }

    /// The game that the deals are of.
    pub fn game(&self) -> &Game {
        &self.reader.shape.game
    }

    /// If not, the file gives only ranks, and each of its cards is read as a spade.
    pub fn has_suits(&self) -> bool {
        self.reader.shape.numbering.has_suits()
    }
}

impl Iterator for RecordReader {
    type Item = Result<DealRecord, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let record = self.reader.read().transpose()?;
        self.has_failed = record.is_err();
        Some(record.and_then(complete_deal))
    }
}

/// The library's cards are French, so a deck of mere numbers stands for so many of them.
fn with_french_cards(shape: &DealShape) -> Option<DealShape> {
    let Numbering::InDeckOrder(numbers) = &shape.numbering else {
        return None;
    };
    let cards = shape.deck().len();
    let shoe = Card::all().cycle().take(cards).collect();
    let game = match cards {
        ..BRIDGE_CARDS => Game::default(),
        _ => Game::of_deck(Faces::French, shoe, &[]),
    };
    let mut french = DealShape::new(&game, cards, shape.pattern, shape.numbering.clone());
    french.grounds = shape.grounds;
    numbers.iter().all_unique().then_some(french)
}

fn complete_deal(record: Record) -> Result<DealRecord, RecordError> {
    let (board, deal) = (record.board.name.to_string(), record.deal);
    let kind = match record.status {
        Status::Complete => return Ok(DealRecord { board, deal }),
        Status::Partial => RecordErrorKind::PartialDeal,
        Status::Wrong => RecordErrorKind::ImpossibleDeal,
        Status::Doubtful | Status::Unread => RecordErrorKind::UnreadableDeal,
    };
    let line = record.line;
    Err(RecordError::new(kind, message!(UnsoundDeal, line)).at(line))
}

impl fmt::Debug for RecordReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecordReader")
            .field("game", &self.game().name())
            .finish_non_exhaustive()
    }
}

/// Writes a game's deals in one format. See [`RecordReader`] for an example.
pub struct RecordWriter<Output> {
    output: Output,
    file: FileEncoder,
}

impl<Output: Write> RecordWriter<Output> {
    /// Writes the format's header, if it has one.
    ///
    /// # Errors
    /// If the format cannot hold the game, or the output fails.
    pub fn new(output: Output, format: RecordFormat, game: &Game) -> Result<Self, RecordError> {
        let contents = FileContents {
            game,
            cards: game.deck().len(),
            provenance: &Provenance::default(),
        };
        let encoder = format.encoder(&contents).map_err(does_not_fit)?;
        let file = FileEncoder::new(format.row(), encoder);
        let mut writer = Self { output, file };
        writer.send()?;
        Ok(writer)
    }

    /// In bridge's formats the number is the board, which sets the dealer and the vulnerability.
    ///
    /// DUP and DLM take boards up to 99 that follow each other, and are written by
    /// [`finish`](Self::finish).
    ///
    /// # Errors
    /// If the format cannot hold this deal or this board, or the output fails.
    pub fn write(&mut self, number: DealNumber, deal: &Deal) -> Result<(), RecordError> {
        let row = self.file.format;
        let format = row.name;
        if row.needs == GameNeeded::Bridge && !holdings::is_whole(deal) {
            return Err(does_not_fit(message!(NotABridgeDeal, format)));
        }
        let board = Board::numbered(number, BoardMarks::default());
        let due = self.file.next_name(&board);
        if row.has_board_range() && due != board.name {
            let message = message!(BoardOutOfTurn, format, due, board = number);
            return Err(does_not_fit(message));
        }
        self.file.add(&board, deal).map_err(does_not_fit)?;
        self.send()
    }

    /// Ends the file, and returns the output.
    ///
    /// # Errors
    /// If the output fails.
    pub fn finish(mut self) -> Result<Output, RecordError> {
        self.file.finish();
        self.send()?;
        self.output.flush().map_err(RecordError::of_io)?;
        Ok(self.output)
    }

    fn send(&mut self) -> Result<(), RecordError> {
        let sent = self.output.write_all(&self.file.bytes);
        self.file.bytes.clear();
        sent.map_err(RecordError::of_io)
    }
}

impl<Output: fmt::Debug> fmt::Debug for RecordWriter<Output> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecordWriter")
            .field("output", &self.output)
            .field("format", &self.file.format.name)
            .finish_non_exhaustive()
    }
}

fn does_not_fit(message: Message) -> RecordError {
    RecordError::new(RecordErrorKind::DoesNotFit, message)
}
