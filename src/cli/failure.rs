use std::io;

use crate::audit::{ExactError, ImpossibleDeal};
use crate::cli::console;
use crate::dealing::SetupError;
use crate::game::GameError;
use crate::i18n::printable;
use crate::look::Look;
use crate::message::Message;
use crate::records::WriteError;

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
        $crate::cli::Failure::Said($crate::message::message!($($message)*))
    };
}
pub(super) use refuse;

/// Why a command could not do its work.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// One line that names the value and the way out.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Said(Message),
    /// In a condition. The excerpt shows where, and is safe to print.
    #[error("{message}")]
    Mistake { message: Message, excerpt: String },
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Game(#[from] GameError),
    #[error(transparent)]
    Format(#[from] WriteError),
    #[error(transparent)]
    Exact(#[from] ExactError),
    #[error(transparent)]
    Impossible(#[from] ImpossibleDeal),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// This signal asked the program to end, and it has tidied up.
    #[error("stopped by signal {0}")]
    Signal(i32),
}

impl Failure {
    /// One line on standard error.
    pub fn tell(&self, look: Look) {
        console::note(
            look,
            &format!("card-table: {}", printable(&self.to_string())),
        );
        if let Self::Mistake { excerpt, .. } = self {
            console::note(look, excerpt);
        }
    }

    /// A reader that has seen enough, such as `head`, is no failure of ours.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}
