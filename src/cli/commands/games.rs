//! `card-table games`

use std::path::{Path, PathBuf};

use crate::cli::args::{built_in_game, examples, help, whole_number};
use crate::cli::io::{Failure, console, refuse, small_file, tell};
use crate::game::{DeckList, Game};
use crate::i18n::{Language, say};
use crate::render::{DisplayOptions, grid};
use crate::text::{Explain, Text, printable};

/// The opening hand of the games that deck lists are written for.
const USUAL_HAND: usize = 7;
/// For a list on standard input.
const USUAL_NAME: &str = "my deck";
const EXAMPLES: &[&str] = &[
    "card-table games mahjong > my-mahjong.toml",
    "card-table games --from list.txt > my-deck.toml",
];

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct GamesArgs {
    #[arg(help = help(Text::OptionGameName))]
    name: Option<String>,
    #[arg(long, value_name = "LIST", conflicts_with = "name", help = help(Text::OptionFrom))]
    from: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "from", allow_negative_numbers = true, value_parser = whole_number, help = help(Text::OptionHand))]
    hand: Option<usize>,
}

pub fn run(args: &GamesArgs, display: DisplayOptions) -> Result<(), Failure> {
    if let Some(path) = &args.from {
        return print_game_of_list(path, args.hand, display);
    }
    if let Some(name) = &args.name {
        let game = built_in_game(name)?;
        return Ok(console::print_data(game.source().unwrap_or_default())?);
    }
    let row = |game: &Game| vec![game.name().to_owned(), display.language.name(game.about())];
    let rows: Vec<_> = Game::all_built_in_of_any_deck().iter().map(row).collect();
    console::print(display, &grid(&rows))?;
    tell!(display, GamesHint);
    Ok(())
}

fn print_game_of_list(
    path: &Path,
    hand: Option<usize>,
    display: DisplayOptions,
) -> Result<(), Failure> {
    let text = small_file::read(path).map_err(|error| small_file::unreadable(path, error))?;
    let name = printable(&path.to_string_lossy());
    let list =
        DeckList::read(&text).map_err(|error| refuse!(ErrorIn, name, error = error.message()))?;
    let (file, notes) = game_file_of(&list, path, hand, display.language)?;
    console::print_data(&file)?;
    // The notes come last, where a long file cannot push them off the screen.
    notes.iter().for_each(|line| console::note(display, line));
    Ok(())
}

/// The file, and notes on what it leaves out and on the size of the hand.
pub fn game_file_of(
    list: &DeckList,
    path: &Path,
    hand: Option<usize>,
    language: Language,
) -> Result<(String, Vec<String>), Failure> {
    let cards = list.size();
    let hand = hand.unwrap_or(USUAL_HAND.min(cards));
    if !(1..=cards).contains(&hand) {
        return Err(refuse!(ListHandSize, hand, cards));
    }
    let mut notes = Vec::new();
    for left_out in &list.left_out {
        notes.push(language.message(&left_out.message()));
    }
    notes.push(say!(language, ListRead, cards, hand));
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let has_stem = stem != "-" && !stem.trim().is_empty();
    let name = if has_stem { &stem } else { USUAL_NAME };
    Ok((list.game_file(name, hand), notes))
}
