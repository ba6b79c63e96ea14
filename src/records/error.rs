//! Why records could not be read or written.

use std::io;

use crate::text::{Explain, Message, message};

/// Why records could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}", message.in_english())]
pub struct RecordError {
    kind: RecordErrorKind,
    line: Option<u64>,
    message: Message,
    source: Option<io::Error>,
}

/// What kind of thing went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordErrorKind {
    /// The input or the output failed.
    Io,
    /// The file holds no deals, is damaged or encrypted, or passes a limit of size.
    UnreadableFile,
    /// The deals are of no known game, or not of the one that was named.
    UnknownGame,
    /// One deal could not be read, or does not fit a game that is only a guess. Reading goes on.
    UnreadableDeal,
    /// One deal has unknown or played cards. Reading goes on.
    PartialDeal,
    /// One deal is surely wrong, such as by a doubled card. Reading goes on.
    ImpossibleDeal,
    /// The format cannot hold this game, deal or board.
    DoesNotFit,
}

impl RecordError {
    /// What kind of thing went wrong.
    pub fn kind(&self) -> RecordErrorKind {
        self.kind
    }

    /// The line at fault, from 1, if there is one. A binary file has a line for each board.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    pub(super) fn new(kind: RecordErrorKind, message: Message) -> Self {
        Self {
            kind,
            line: None,
            message,
            source: None,
        }
    }

    pub(super) fn at(mut self, line: u64) -> Self {
        self.line = Some(line);
        self
    }

    /// Adds what may have caused it.
    pub(super) fn with_note(mut self, note: Option<Message>) -> Self {
        if let Some(note) = note {
            self.message = message!(ErrorWithNote, error = self.message, note);
        }
        self
    }

    pub(super) fn of_io(error: io::Error) -> Self {
        let mut own = Self::new(RecordErrorKind::Io, Message::of_io(&error));
        own.source = Some(error);
        own
    }

    pub(super) fn unreadable(message: Message) -> Self {
        Self::new(RecordErrorKind::UnreadableFile, message)
    }

    /// Refuses a record that has grown too long to keep in memory.
    pub(super) fn check_length(bytes: usize, most: usize, line: u64) -> Result<(), Self> {
        if bytes > most {
            return Err(Self::unreadable(message!(RecordTooLong, line)).at(line));
        }
        Ok(())
    }

    pub(super) fn cut_off(board: u64) -> Self {
        Self::unreadable(message!(FileCutOff, board))
    }

    pub(super) fn unknown_game(message: Message) -> Self {
        Self::new(RecordErrorKind::UnknownGame, message)
    }
}

impl Explain for RecordError {
    fn message(&self) -> Message {
        self.message.clone()
    }
}
