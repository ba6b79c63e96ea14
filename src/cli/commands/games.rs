//! `card-table games`

use crate::cli::text::grid;
use crate::cli::{Failure, Look, console};
use crate::game::Game;
use crate::i18n::Text;

#[derive(Debug, clap::Args)]
pub struct GamesArgs {
    /// Print this game's TOML
    name: Option<String>,
}

pub fn run(args: &GamesArgs, look: Look) -> Result<(), Failure> {
    if let Some(name) = &args.name {
        return Ok(console::print(
            Game::built_in(name)?.source().unwrap_or_default(),
        )?);
    }
    let row = |game: &Game| vec![game.name().to_owned(), look.language.name(game.about())];
    look.print(&grid(
        &Game::all_built_in().iter().map(row).collect::<Vec<_>>(),
    ))?;
    look.note(look.language.text(Text::GamesHint));
    Ok(())
}
