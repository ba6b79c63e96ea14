//! What the library offers of hand records.

use std::io::{self, Read, Write};
use std::{fmt, mem};

use super::Format;
use super::formats::{WriteError, Writer, holdings};
use super::infer::ReadHints;
use super::input::ReadError;
use super::provenance::Provenance;
use super::raw::Status;
use super::reader::DealReader;
use crate::dealing::{Board, Deal, DealNumber};
use crate::game::Game;
use crate::text::message;

/// Why records could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct RecordError(Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Read(ReadError),
    #[error(transparent)]
    Write(WriteError),
    #[error(transparent)]
    Io(io::Error),
    #[error(
        "the deal at line {0} is impossible, incomplete or unreadable; 'card-table check' says why"
    )]
    Unsound(u64),
}

/// One complete deal of a file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct DealRecord {
    /// Its board or number as the file has it, or else its place in the file.
    pub board: String,
    /// Its hands, in the order that the game lists them.
    pub deal: Deal,
}

/// Reads deals in any format that `card-table check` takes, in a fixed amount of memory.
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
        let reader = DealReader::new(Box::new(input), &hints)
            .map_err(|error| RecordError(Cause::Read(error)))?;
        Ok(Self {
            reader,
            has_failed: false,
        })
    }

    /// The game that the deals are of.
    pub fn game(&self) -> &Game {
        &self.reader.shape().game
    }

    /// If not, the file gives only ranks, and each of its cards is read as a spade.
    pub fn has_suits(&self) -> bool {
        self.reader.shape().numbering.has_suits()
    }
}

impl Iterator for RecordReader {
    type Item = Result<DealRecord, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        Some(match self.reader.read().transpose()? {
            Ok(record) if record.status == Status::Complete => Ok(DealRecord {
                board: record.board().name.to_string(),
                deal: mem::take(&mut record.deal),
            }),
            Ok(record) => Err(RecordError(Cause::Unsound(record.line))),
            Err(error) => {
                self.has_failed = true;
                Err(RecordError(Cause::Read(error)))
            }
        })
    }
}

impl fmt::Debug for RecordReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecordReader")
            .field("game", &self.game().name())
            .finish_non_exhaustive()
    }
}

/// Writes a game's deals in one format. See [`RecordReader`] for an example.
#[derive(Debug)]
pub struct RecordWriter<Output> {
    output: Output,
    format: Format,
    writer: Writer,
    buffer: Vec<u8>,
}

impl<Output: Write> RecordWriter<Output> {
    /// Writes the format's header, if it has one.
    ///
    /// # Errors
    /// If the format cannot hold the game, or the output fails.
    pub fn new(mut output: Output, format: Format, game: &Game) -> Result<Self, RecordError> {
        let writer = Writer::new(format, game, game.deck(), &Provenance::default())
            .map_err(|error| RecordError(Cause::Write(error)))?;
        output.write_all(writer.header()).map_err(io_error)?;
        Ok(Self {
            output,
            format,
            writer,
            buffer: Vec::new(),
        })
    }

    /// In bridge's formats the number is the board, which sets the dealer and the vulnerability.
    ///
    /// # Errors
    /// If a format for bridge is given another kind of deal, or the output fails.
    pub fn write(&mut self, number: DealNumber, deal: &Deal) -> Result<(), RecordError> {
        if self.format.is_for_bridge() && !holdings::is_whole(deal) {
            let refusal = message!(NotABridgeDeal, format = self.format.name());
            return Err(RecordError(Cause::Write(WriteError(refusal))));
        }
        self.buffer.clear();
        self.writer
            .write(&Board::numbered(number), deal, &mut self.buffer);
        self.output.write_all(&self.buffer).map_err(io_error)
    }

    /// Ends the file, and returns the output.
    ///
    /// # Errors
    /// If the output fails.
    pub fn finish(mut self) -> Result<Output, RecordError> {
        self.output
            .write_all(self.writer.footer())
            .map_err(io_error)?;
        self.output.flush().map_err(io_error)?;
        Ok(self.output)
    }
}

fn io_error(error: io::Error) -> RecordError {
    RecordError(Cause::Io(error))
}
