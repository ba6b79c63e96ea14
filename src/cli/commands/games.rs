//! `card-table games`

use std::path::PathBuf;

use crate::cli::args::{
    DeckArgs, FileArgs, OwnDeckArgs, as_game_file, built_in_game, examples, help,
};
use crate::cli::io::{Failure, console, refuse, tell};
use crate::game::Game;
use crate::render::{DisplayOptions, grid};
use crate::text::Text;

const EXAMPLES: &[&str] = &[
    "card-table games mahjong --output my-mahjong.toml",
    "card-table games --from list.txt --tag land=Forest,Island --output my-deck.toml",
];

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct GamesArgs {
    #[arg(conflicts_with_all = ["from", "deck"], help = help(Text::OptionGameName))]
    name: Option<String>,
    #[arg(long, value_name = "LIST", conflicts_with = "deck", help = help(Text::OptionFrom))]
    from: Option<PathBuf>,
    #[command(flatten)]
    own: OwnDeckArgs,
    #[command(flatten)]
    to: FileArgs,
}

pub fn run(args: &GamesArgs, display: DisplayOptions) -> Result<(), Failure> {
    let deck = DeckArgs {
        game: args.from.as_deref().map(as_game_file),
        own: args.own.clone(),
        ..DeckArgs::default()
    };
    let (chosen, notes) = console::gathering_notes(|| deck.load(display));
    let file = match (chosen?, &args.name) {
        (Some(chosen), _) if chosen.list_notes.is_some() => chosen.game.file_of_list(),
        (None, Some(name)) => built_in_game(name)?.source().unwrap_or_default().to_owned(),
        (None, None) if args.to.output.is_none() => return list_games(display),
        _ => return Err(refuse!(GamesNeedsList)),
    };
    args.to
        .check_extension(args.to.extension() == "toml", ".toml")?;
    let mut output = args.to.open(false, display)?;
    output.write(file.as_bytes())?;
    output.finish()?;
    // The notes come last, where a long file cannot push them off the screen.
    notes.iter().for_each(|line| console::note(display, line));
    Ok(())
}

fn list_games(display: DisplayOptions) -> Result<(), Failure> {
    let row = |game: &Game| vec![game.name().to_owned(), display.language.name(game.about())];
    let rows: Vec<_> = Game::all_built_in_of_any_deck().iter().map(row).collect();
    console::print(display, &grid(&rows))?;
    tell!(display, GamesHint);
    Ok(())
}
