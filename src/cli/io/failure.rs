use std::io;

use super::console;
use crate::render::DisplayOptions;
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
        $crate::cli::io::Failure::Refused($crate::text::message!($($message)*))
    };
}
pub(crate) use refuse;

/// Why a command could not do its work.
#[derive(Debug)]
pub enum Failure {
    /// One line that names the value and the way out.
    Refused(Message),
    /// In a condition. The excerpt shows where, and is safe to print.
    Mistake {
        message: Message,
        excerpt: String,
    },
    Output(io::Error),
    /// This signal asked the program to end, and it has tidied up.
    Signal(i32),
}

impl<Error: Into<Message>> From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    fn message(&self) -> Message {
        match self {
            Self::Refused(message) | Self::Mistake { message, .. } => message.clone(),
            Self::Output(error) => message!(CannotWriteOutput, error = Message::of_io(error)),
            Self::Signal(signal) => message!(StoppedBySignal, signal),
        }
    }

    /// One line on standard error.
    pub fn tell(&self, display: DisplayOptions) {
        console::note(
            display,
            &format!(
                "card-table: {}",
                printable(&display.language.message(&self.message()))
            ),
        );
        if let Self::Mistake { excerpt, .. } = self {
            console::note(display, excerpt);
        }
    }

    /// A reader that has seen enough, such as `head`, is no failure of ours.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}
