//! Why a game could not be found or read.

use crate::text::{Explain, Message, message};

/// A game is unknown, or its file has a mistake.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message().in_english())]
pub struct GameError {
    line: Option<usize>,
    cause: Message,
}

impl GameError {
    pub(crate) fn new(cause: Message) -> Self {
        Self { line: None, cause }
    }

    /// A mistake at this byte of the file.
    pub(super) fn at(text: &str, offset: usize, cause: Message) -> Self {
        let before = &text.as_bytes()[..offset.min(text.len())];
        let line_breaks = before.iter().filter(|&&byte| byte == b'\n').count();
        Self::on_line(line_breaks + 1, cause)
    }

    pub(super) fn on_line(line: usize, cause: Message) -> Self {
        Self {
            line: Some(line),
            cause,
        }
    }

    /// The line of the file that holds the mistake, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl Explain for GameError {
    fn message(&self) -> Message {
        match self.line {
            Some(line) => message!(ErrorAtLine, line, cause = self.cause),
            None => self.cause.clone(),
        }
    }
}
