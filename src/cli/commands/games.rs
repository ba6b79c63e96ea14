//! `card-table games`

use crate::cli::args::{built_in_game, help};
use crate::cli::io::{Failure, console, tell};
use crate::game::Game;
use crate::render::{DisplayOptions, grid};
use crate::text::Text;

#[derive(Debug, clap::Args)]
pub struct GamesArgs {
    #[arg(help = help(Text::OptionGameName))]
    name: Option<String>,
}

pub fn run(args: &GamesArgs, display: DisplayOptions) -> Result<(), Failure> {
    if let Some(name) = &args.name {
        let game = built_in_game(name)?;
        return Ok(console::print_data(game.source().unwrap_or_default())?);
    }
    let row = |game: &Game| vec![game.name().to_owned(), display.language.name(game.about())];
    let rows: Vec<_> = Game::all_built_in().iter().map(row).collect();
    console::print(display, &grid(&rows))?;
    tell!(display, GamesHint);
    Ok(())
}
