use std::fmt;

/// A game is unknown, or its file has a mistake.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct GameError {
    line: Option<usize>,
    cause: String,
}

impl GameError {
    pub(super) fn new(cause: String) -> Self {
        Self { line: None, cause }
    }

    /// A mistake at this byte of the file.
    pub(super) fn at(text: &str, offset: usize, cause: String) -> Self {
        let before = &text.as_bytes()[..offset.min(text.len())];
        Self {
            line: Some(1 + memchr::memchr_iter(b'\n', before).count()),
            cause,
        }
    }

    /// The line of the file that holds the mistake, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}
