use std::io;

use super::console;
use crate::audit::{ExactError, ImpossibleDeal};
use crate::dealing::SetupError;
use crate::game::GameError;
use crate::records::formats::WriteError;
use crate::render::DisplayOptions;
use crate::text::{Message, message, printable};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExitStatus {
    Done = 0,
    /// An impossible deal, or bias.
    Finding = 1,
    CouldNot = 2,
}

/// `refuse!("cannot read '{path}'", path = path.display())`
macro_rules! refuse {
    ($($message:tt)*) => {
        $crate::cli::io::Failure::Refused($crate::text::message!($($message)*))
    };
}
pub(crate) use refuse;

/// Why a command could not do its work.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum Failure {
    /// One line that names the value and the way out.
    Refused(Message),
    /// In a condition. The excerpt shows where, and is safe to print.
    Mistake {
        message: Message,
        excerpt: String,
    },
    Setup(#[from] SetupError),
    Game(#[from] GameError),
    Format(#[from] WriteError),
    Exact(#[from] ExactError),
    Impossible(#[from] ImpossibleDeal),
    Output(#[from] io::Error),
    /// This signal asked the program to end, and it has tidied up.
    Signal(i32),
}

impl Failure {
    /// A refusal whose `{error}` is another error's own words.
    pub fn caused(message: Message, error: Message) -> Self {
        Self::Refused(message.with_clause("error", error))
    }

    fn message(&self) -> Message {
        match self {
            Self::Refused(message) | Self::Mistake { message, .. } => message.clone(),
            Self::Setup(error) => error.message(),
            Self::Game(error) => error.message(),
            Self::Format(error) => error.0.clone(),
            Self::Exact(error) => error.message(),
            Self::Impossible(error) => error.message(),
            Self::Output(error) => message!("cannot write the output: {error}")
                .with_clause("error", Message::of_io(error)),
            Self::Signal(signal) => message!("stopped by signal {signal}", signal),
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
