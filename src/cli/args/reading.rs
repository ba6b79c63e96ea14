//! The arguments that say how to read someone else's log.

use std::io;
use std::path::Path;

use super::dealing::DeckArgs;
use crate::cli::io::{Failure, small_file};
use crate::records::{NumberingError, OwnNumbering, ReadHints};
use crate::text::message;

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Reading a log")]
pub struct LogArgs {
    /// Where in each record the cards are, such as data.cards
    #[arg(long, value_name = "PATH")]
    field: Option<String>,
    /// Which card each number stands for: cards in order, or TOKEN=CARD pairs
    #[arg(long, value_name = "FILE|LIST", allow_hyphen_values = true)]
    numbering: Option<String>,
}

impl LogArgs {
    pub fn given(&self, deck: &DeckArgs) -> Result<ReadHints, Failure> {
        Ok(ReadHints {
            game: deck.game()?,
            cards: deck.cards,
            pattern: deck.pattern,
            field: self.field.clone(),
            numbering: self.numbering.as_deref().map(numbering).transpose()?,
        })
    }
}

fn numbering(file_or_list: &str) -> Result<OwnNumbering, Failure> {
    let path = Path::new(file_or_list);
    // A list has several words, and a long one is no name that a system could look up.
    let is_list = !path.exists() && file_or_list.contains([' ', ',', '=', '\n']);
    let read = if is_list {
        io::Result::Ok(file_or_list.to_owned())
    } else {
        small_file::read(path)
    };
    let text = read.map_err(|error| small_file::unreadable(path, &error))?;
    text.parse().map_err(|error: NumberingError| {
        Failure::caused(
            message!("{name}: {error}", name = "--numbering"),
            error.message(),
        )
    })
}
