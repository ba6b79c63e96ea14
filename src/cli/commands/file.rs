//! `card-table FILE`

use std::path::PathBuf;

use super::open::game_in;
use super::show::{self, ShowArgs};
use super::table::{self, TableArgs};
use crate::cli::args::first_given;
use crate::cli::io::{ExitStatus, Failure, console, refuse};
use crate::render::DisplayOptions;

pub fn run(
    path: PathBuf,
    mut args: TableArgs,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let file = path.display();
    // With a game beside it, the file can only hold deals of that game.
    let is_read_as_deals = args.plan.dealing.deck.game.is_some();
    let mut notes = Vec::new();
    if !is_read_as_deals
        && let Some(game) = console::keeping_notes(display, &mut notes, || game_in(&path, display))?
    {
        args.plan.dealing.deck.opened = Some(game);
        return table::run(args, notes, display);
    }
    let own = first_given(&[("--direct", args.direct), ("--step", args.step.is_some())]);
    if let Some(option) = args.plan.first_picking_option().or(own) {
        return Err(refuse!(FileIsDealt, file, option));
    }
    show::run(&ShowArgs::browsing(path, args), display)
}
