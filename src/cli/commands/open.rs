//! Reading any file for the table: a game file, a deck list, or deals to browse.

use std::path::Path;

use crate::cli::io::small_file::{self, GameText};
use crate::cli::io::{Failure, JoinedFiles, ReadFor, identity, refuse};
use crate::condition::figures_of;
use crate::dealing::Sort;
use crate::game::DeckList;
use crate::i18n::Language;
use crate::records::{DealReader, FileAudit};
use crate::text::{Explain, Message, message};
use crate::tui::Boards;

/// The table keeps its deals in memory, so that it can go back.
const MOST_BROWSED: usize = 100_000;

/// Whether it is a game file or a deck list. Any other file is to be read as deals.
pub fn holds_game(path: &Path, language: Language) -> Result<bool, Failure> {
    // A pipe can be read only once.
    if !path.is_file() {
        return Ok(false);
    }
    let unreadable = |error| small_file::unreadable(path, error);
    let GameText::List(text, _) = small_file::read_game(path, language).map_err(unreadable)? else {
        return Ok(true);
    };
    let input = small_file::open(path).map_err(|error| unreadable(Message::of_io(&error)))?;
    match (
        DealReader::new(input, &language.read_hints()),
        DeckList::read(&text),
    ) {
        (Ok(_), _) => Ok(false),
        (Err(_), Ok(_)) => Ok(true),
        (Err(as_deals), Err(as_list)) => {
            let [as_deals, as_list] = [as_deals.message(), as_list.message()];
            Err(refuse!(
                FileOfNoKind,
                name = path.display(),
                as_deals,
                as_list
            ))
        }
    }
}

/// Reads the files' deals, to browse them.
pub fn boards_of(mut files: JoinedFiles, sort: Sort) -> Result<Boards, Failure> {
    let mut name = files.file.name.clone();
    if files.paths.len() > 1 {
        name += &format!(" +{}", files.paths.len() - 1);
    }
    // A deal that is saved from the table must not take the place of them all.
    files.paths.iter().for_each(|path| identity::protect(path));
    let mut audit = FileAudit::new(files.shape.clone(), figures_of(&files.shape.game));
    audit.start_file(&files.file.name, &files.file.reader)?;
    let mut records = Vec::new();
    while records.len() <= MOST_BROWSED
        && let Some(record) = files.read(ReadFor::Browsing)?
    {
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
    files.file.pass_doubts_to(&mut audit);
    if files.condition.is_some() {
        audit.misreading = Some(message!(DealsWereChosen));
    }
    Ok(Boards {
        audit,
        shape: files.shape,
        file: name,
        records,
        has_more,
        sort,
    })
}
