//! The arguments that say how to read someone else's log.

use std::path::Path;

use super::deck::DeckArgs;
use super::help::help;
use crate::cli::io::{Failure, refuse, small_file};
use crate::records::{OwnNumbering, ReadHints};
use crate::render::DisplayOptions;
use crate::text::{Message, Text};

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = help(Text::HeadingReading))]
pub struct LogArgs {
    #[arg(long, value_name = "PATH", help = help(Text::OptionField))]
    field: Option<String>,
    #[arg(long, value_name = "FILE|LIST", allow_hyphen_values = true, help = help(Text::OptionNumbering))]
    numbering: Option<String>,
}

impl LogArgs {
    pub fn hints(&self, deck: &DeckArgs, display: DisplayOptions) -> Result<ReadHints, Failure> {
        let game = deck.load(display)?.map(|chosen| chosen.game);
        let named = game.as_ref().filter(|game| game.faces().are_named());
        if let Some(game) = named.filter(|_| self.numbering.is_some()) {
            return Err(refuse!(NumberingNeedsSuits, game = game.name()));
        }
        Ok(ReadHints {
            game,
            cards: deck.cards,
            pattern: deck.pattern,
            field: self.field.clone(),
            numbering: self.numbering.as_deref().map(numbering).transpose()?,
            ..display.language.read_hints()
        })
    }
}

fn numbering(file_or_list: &str) -> Result<OwnNumbering, Failure> {
    let path = Path::new(file_or_list);
    // A list has several words, and a long one is no name that a system could look up.
    let is_list = !path.exists() && file_or_list.contains([' ', ',', '=', '\n']);
    let read = if is_list {
        Ok(file_or_list.to_owned())
    } else {
        small_file::read(path)
    };
    let text = read.map_err(|error| small_file::unreadable(path, error))?;
    text.parse()
        .map_err(|error: Message| refuse!(ErrorIn, name = "--numbering", error))
}
