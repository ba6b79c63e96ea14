//! How a command ends.

use std::io;

use super::console;
use crate::process::Signal;
use crate::render::DisplayOptions;
use crate::run::Refusal;
use crate::text::{Message, message, printable};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExitStatus {
    Done = 0,
    /// An impossible deal, or bias.
    Finding = 1,
    CouldNot = 2,
}

/// `refuse!(IsAFolder, path = path.display())`
macro_rules! refuse {
    ($($message:tt)*) => {
        $crate::cli::io::Failure::from($crate::text::message!($($message)*))
    };
}
pub(crate) use refuse;

/// Why a command could not do its work.
#[derive(Debug)]
pub enum Failure {
    /// One line that names the value and the way out.
    Refused(Refusal),
    Output(io::Error),
    /// This signal asked the program to end, and it has tidied up.
    Signal(i32),
}

impl<Error: Into<Refusal>> From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Signal> for Failure {
    fn from(Signal(signal): Signal) -> Self {
        Self::Signal(signal)
    }
}

impl Failure {
    pub fn message(&self) -> Message {
        match self {
            Self::Refused(refusal) => refusal.message.clone(),
            Self::Output(error) => message!(CannotWriteOutput, error = Message::of_io(error)),
            Self::Signal(signal) => message!(StoppedBySignal, signal),
        }
    }

    /// One line on standard error, and under it the faulty part of a condition, if there is one.
    pub fn tell(&self, display: DisplayOptions) {
        let message = printable(&display.language.message(&self.message()));
        console::note(display, &format!("card-table: {message}"));
        if let Self::Refused(refusal) = self
            && let Some(excerpt) = &refusal.excerpt
        {
            console::note(display, excerpt);
        }
    }

    /// A reader that has seen enough, such as `head`, is no failure of ours.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}
