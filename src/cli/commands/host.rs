//! The clock and the files, for the table while it has the terminal.

use std::path::{Path, PathBuf};

use super::open::{boards_of, holds_game};
use crate::cli::args::{DeckArgs, as_game_file};
use crate::cli::io::{Failure, JoinedFiles, Output, console, identity};
use crate::dealing::Sort;
use crate::process::seed_from_clock;
use crate::records::BoardSet;
use crate::render::DisplayOptions;
use crate::text::{Message, message};
use crate::tui::host::{Contents, Existing, Host, NotSaved, Opened};

pub const HOST: Host = Host {
    seed_for_c: seed_from_clock,
    open,
    save,
};

fn open(name: &str, display: DisplayOptions) -> Result<Opened, Message> {
    let path = path_of(name)?;
    let (contents, notes) = console::gathering_notes(|| contents_of(path, display));
    let contents = contents.map_err(|failure| failure.message())?;
    Ok(Opened { contents, notes })
}

fn contents_of(path: PathBuf, display: DisplayOptions) -> Result<Contents, Failure> {
    if holds_game(&path, display.language)? {
        let deck = DeckArgs {
            game: Some(as_game_file(&path)),
            ..DeckArgs::default()
        };
        let chosen = deck.load(display)?.unwrap_or_default();
        return Ok(Contents::Game(chosen.game, deck.source()));
    }
    let paths = [path];
    let hints = display.language.read_hints();
    let mut files = JoinedFiles::open(&paths, &hints, BoardSet::default(), display)?;
    files.file.progress = None;

    let boards = boards_of(files, Sort::default())?;
    Ok(Contents::Deals(Box::new(boards)))
}

fn save(name: &str, bytes: &[u8], existing: Existing) -> Result<(), NotSaved> {
    let path = path_of(name)?;
    if identity::is_protected(&path) {
        return Err(message!(SaveOverInput, path = path.display()).into());
    }
    if existing == Existing::Keep && path.exists() {
        return Err(NotSaved::Exists);
    }
    Output::save(&path, bytes, existing).map_err(|failure| failure.message().into())
}

/// No shell stands between, so `~` is spelled out here. A device or a pipe could take the keys,
/// garble the screen or never end.
fn path_of(name: &str) -> Result<PathBuf, Message> {
    // A terminal escapes the spaces of a file that is dropped on it.
    let typed = if cfg!(unix) {
        name.replace("\\ ", " ")
    } else {
        name.to_owned()
    };
    let typed = Path::new(&typed);
    let path = match typed.strip_prefix("~").ok().zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => typed.to_owned(),
    };
    if name == "-" || (path.exists() && !path.is_file()) {
        return Err(message!(NotAnOrdinaryFile, path = name));
    }
    Ok(path)
}
