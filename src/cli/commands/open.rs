//! Reading any file for the table: a game file, a deck list, or deals to browse.

use std::path::Path;

use super::games::game_file_of;
use crate::cli::io::{Failure, JoinedFiles, ReadFor, console, identity, refuse, small_file};
use crate::dealing::Sort;
use crate::game::{BoardMarks, DeckList, Game};
use crate::records::DealReader;
use crate::render::{DisplayOptions, GameFile};
use crate::text::{Explain, Message, printable};
use crate::tui::Boards;

/// The table keeps its deals in memory, so that it can go back.
const MOST_BROWSED: usize = 100_000;

/// The game of a game file or of a deck list. `None` for what is to be read as deals.
pub fn game_in(path: &Path, display: DisplayOptions) -> Result<Option<(Game, GameFile)>, Failure> {
    // A pipe can be read only once.
    if !path.is_file() {
        return Ok(None);
    }
    let name = printable(&path.to_string_lossy());
    let text = small_file::read(path);
    let game_of = |text: &str| {
        let game = Game::from_toml_of_any_deck(text);
        game.map_err(|error| refuse!(ErrorIn, name, error = error.message()))
    };
    let is_toml = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    if is_toml || text.as_deref().is_ok_and(states_its_format) {
        let text = text.map_err(|error| small_file::unreadable(path, error))?;
        return Ok(Some((game_of(&text)?, GameFile::Rules(path.to_owned()))));
    }
    let input = small_file::open(path)
        .map_err(|error| small_file::unreadable(path, Message::of_io(&error)))?;
    let Err(as_deals) = DealReader::new(input, &display.language.read_hints()) else {
        return Ok(None);
    };
    let list = text.and_then(|text| Ok(DeckList::read(&text)?));
    let list = list
        .map_err(|as_list| refuse!(FileOfNoKind, name, as_deals = as_deals.message(), as_list))?;
    let (file, notes) = game_file_of(&list, path, None, display.language)?;
    notes.iter().for_each(|line| console::note(display, line));
    let game = game_of(&file)?;
    Ok(Some((game, GameFile::DeckList(path.to_owned()))))
}

/// Every game file has the key `format`, and no file of deals has.
fn states_its_format(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| line.split_once('='));
    keys.any(|(key, _)| key.trim() == "format")
}

/// Reads the files' deals, to browse them. `marks` take the place of their own.
pub fn boards_of(mut files: JoinedFiles, marks: BoardMarks, sort: Sort) -> Result<Boards, Failure> {
    let mut name = files.file.name.clone();
    if files.paths.len() > 1 {
        name += &format!(" +{}", files.paths.len() - 1);
    }
    // A deal that is saved from the table must not take the place of them all.
    files.paths.iter().for_each(|path| identity::protect(path));
    let mut records = Vec::new();
    while records.len() <= MOST_BROWSED
        && let Some(mut record) = files.read(ReadFor::Browsing)?
    {
        record.board.stated = marks.or(record.board.stated);
        records.push(record);
    }
    if records.is_empty() {
        return Err(refuse!(NoDealMeets, file = name));
    }
    let has_more = records.len() > MOST_BROWSED;
    if has_more {
        // A file tells this at its end, which was not reached.
        files.file.tell_skipped();
    }
    records.truncate(MOST_BROWSED);
    Ok(Boards {
        shape: files.shape,
        file: name,
        records,
        has_more,
        sort,
    })
}
