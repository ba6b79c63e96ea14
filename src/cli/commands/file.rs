//! `card-table FILE`

use std::path::PathBuf;

use super::open::game_in;
use super::show::{self, ShowArgs};
use super::table::{self, TableArgs};
use crate::cli::io::{ExitStatus, Failure, console, refuse};
use crate::render::DisplayOptions;

pub fn run(
    path: PathBuf,
    mut args: TableArgs,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let file = path.display();
    let dealing = &args.plan.dealing;
    // With a game beside it, the file can only hold deals of that game.
    let is_read_as_deals = dealing.deck.game.is_some();
    let mut notes = Vec::new();
    if !is_read_as_deals
        && let Some(game) = console::keeping_notes(display, &mut notes, || game_in(&path, display))?
    {
        args.plan.dealing.deck.opened = Some(game);
        return table::run(args, notes, display);
    }
    let options = [
        ("--seed", dealing.picks.seed.is_some()),
        ("--rng", dealing.picks.rng.is_some()),
        ("--give", !dealing.give.is_empty()),
        ("--number", dealing.number.is_some()),
        ("--method", dealing.method.is_some()),
        ("--landlord", dealing.landlord.is_some()),
        ("--tries", args.plan.tries.is_some()),
        ("--direct", args.direct),
    ];
    if let Some((option, _)) = options.iter().find(|(_, is_given)| *is_given) {
        return Err(refuse!(FileIsDealt, file, option));
    }
    show::run(&ShowArgs::browsing(path, args), display)
}
