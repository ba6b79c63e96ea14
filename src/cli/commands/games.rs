//! `card-table games`

use crate::cli::args::built_in_game;
use crate::cli::io::{Failure, console};
use crate::game::Game;
use crate::i18n::Text;
use crate::render::{DisplayOptions, grid};

#[derive(Debug, clap::Args)]
pub struct GamesArgs {
    /// Print this game's TOML
    name: Option<String>,
}

pub fn run(args: &GamesArgs, display: DisplayOptions) -> Result<(), Failure> {
    if let Some(name) = &args.name {
        return Ok(console::print_data(
            built_in_game(name)?.source().unwrap_or_default(),
        )?);
    }
    let row = |game: &Game| vec![game.name().to_owned(), display.language.name(game.about())];
    console::print(
        display,
        &grid(&Game::all_built_in().iter().map(row).collect::<Vec<_>>()),
    )?;
    console::note(display, display.language.text(Text::GamesHint));
    Ok(())
}
