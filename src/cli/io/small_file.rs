//! Reading a text file whole: a game, a deck list, a numbering, a script.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use super::failure::Failure;
use super::{identity, refuse};
use crate::game::{Game, MAX_FILE_BYTES};
use crate::i18n::Language;
use crate::records::{decoded, next_bytes};
use crate::text::{Message, message};

const MOST_BYTES_A_CHARACTER: usize = 4;
const MOST_BYTES_READ: usize = MOST_BYTES_A_CHARACTER * MAX_FILE_BYTES;

/// A path of `-` is standard input.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    })
}

/// For a script or a seal. Other people's scripts have comments in any encoding, so bytes that are
/// not UTF-8 are replaced.
pub fn read_leniently(path: &Path) -> Result<String, Failure> {
    const MOST_BYTES: usize = 4 << 20;
    let bytes = first_bytes(path, MOST_BYTES + 1).map_err(|error| unreadable(path, error))?;
    if bytes.len() > MOST_BYTES {
        let path = path.display();
        return Err(refuse!(FileTooLong, path, most = MOST_BYTES));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// UTF-8, or UTF-16 with a byte order mark. A file over the limit is read far enough to be seen
/// to be so, and is never cut short in silence.
pub fn read(path: &Path) -> Result<String, Message> {
    as_unicode(&first_bytes(path, MOST_BYTES_READ)?)
}

/// What `--game` may find in a file.
pub enum GameText {
    Rules(String),
    /// With a note, if its encoding had to be guessed.
    List(String, Option<Message>),
}

/// A game file is TOML, and so must be in Unicode. A deck list is decoded as a log is.
pub fn read_game(path: &Path, language: Language) -> Result<GameText, Message> {
    let bytes = first_bytes(path, MOST_BYTES_READ)?;
    let failed = |error| Message::of_io(&error);
    let region = language.read_hints().region;
    let (decoder, encoding) = decoded(Cursor::new(bytes.clone()), region).map_err(failed)?;
    let text = io::read_to_string(decoder).map_err(failed)?;
    let extension = path.extension().unwrap_or_default();
    if extension.eq_ignore_ascii_case("toml") || starts_with_key(&text) {
        return as_unicode(&bytes).map(GameText::Rules);
    }
    let is_guess = encoding.output_encoding() != encoding_rs::UTF_8 && !text.is_ascii();
    let note = is_guess.then(|| message!(AssumedEncoding, encoding = encoding.name()));
    Ok(GameText::List(text, note))
}

/// As every game file does, after its comments.
fn starts_with_key(text: &str) -> bool {
    let mut lines = text
        .lines()
        .map(|line| line.trim_start_matches('\u{feff}').trim());
    let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
    let key = first.and_then(|line| line.split_once('='));
    key.is_some_and(|(key, _)| Game::is_key(key.trim().trim_matches(['"', '\''])))
}

fn as_unicode(bytes: &[u8]) -> Result<String, Message> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed && text.len() <= MAX_FILE_BYTES {
        let sound = text.split('\u{fffd}').next().unwrap_or_default();
        return Err(message!(NotUtf8, line = sound.split('\n').count()));
    }
    Ok(text.into_owned())
}

fn first_bytes(path: &Path, most: usize) -> Result<Vec<u8>, Message> {
    identity::protect(path);
    let read = open(path).and_then(|file| next_bytes(file, most));
    read.map_err(|error| Message::of_io(&error))
}

pub fn unreadable(path: impl AsRef<Path>, error: Message) -> Failure {
    refuse!(CannotRead, path = path.as_ref().display(), error)
}
