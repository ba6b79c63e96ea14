//! Reading a text file whole: a game, a numbering, a script.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::failure::Failure;
use super::{identity, refuse};
use crate::game::MAX_FILE_BYTES;
use crate::records::next_bytes;
use crate::text::{Message, message};

const MOST_BYTES_A_CHARACTER: usize = 4;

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
    let bytes = first_bytes(path, MOST_BYTES_A_CHARACTER * MAX_FILE_BYTES)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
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
