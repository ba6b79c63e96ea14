//! `card-table FILE`

use std::path::PathBuf;

use clap::ArgMatches;

use super::open::holds_game;
use super::show::{self, ShowArgs};
use super::table::{self, TableArgs};
use crate::cli::args::{PICKING_OPTIONS, as_game_file, first_given};
use crate::cli::io::{ExitStatus, Failure, refuse};
use crate::render::DisplayOptions;

pub fn run(
    path: PathBuf,
    mut args: TableArgs,
    matches: &ArgMatches,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let file = path.display();
    // With a game beside it, the file can only hold deals of that game.
    let deck = &mut args.plan.dealing.deck;
    let is_read_as_deals = deck.game.is_some() || deck.own.deck.is_some();
    if !is_read_as_deals && holds_game(&path, display.language)? {
        deck.game = Some(as_game_file(&path));
        return table::run(args, display);
    }
    if let Some(option) = first_given(matches, &[PICKING_OPTIONS, "--direct --step --watch"]) {
        return Err(refuse!(FileIsDealt, file, option));
    }
    show::run(&ShowArgs::browsing(path, args), display)
}
