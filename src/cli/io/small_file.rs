//! Reading a text file whole: a game, a numbering, a script.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use same_file::Handle;

use super::failure::Failure;
use super::refuse;
use crate::game::MAX_FILE_BYTES;
use crate::records::next_bytes;
use crate::text::{Message, message};

const MOST_BYTES_A_CHARACTER: usize = 4;

/// Every file that has been read whole. They are kept here, so that no option can be overlooked.
static FILES_READ: Mutex<Vec<Handle>> = Mutex::new(Vec::new());

/// Whether this command has read the file whole, by any path to it. It must then not write to it.
pub fn was_read(path: &Path) -> bool {
    let files = FILES_READ.lock().unwrap_or_else(PoisonError::into_inner);
    identity(path).is_some_and(|file| files.contains(&file))
}

/// Equal for all paths to one ordinary file, and `None` for anything else.
pub fn identity(path: &Path) -> Option<Handle> {
    let handle = if path == Path::new("-") {
        Handle::stdin().ok()?
    } else {
        // Opening a named pipe would wait for its other end.
        Handle::from_path(Some(path).filter(|path| path.is_file())?).ok()?
    };
    let is_ordinary = handle.as_file().metadata().ok()?.is_file();
    is_ordinary.then_some(handle)
}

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
    let mut files = FILES_READ.lock().unwrap_or_else(PoisonError::into_inner);
    files.extend(identity(path));
    let read = open(path).and_then(|file| next_bytes(file, most));
    read.map_err(|error| Message::of_io(&error))
}

pub fn unreadable(path: impl AsRef<Path>, error: Message) -> Failure {
    refuse!(CannotRead, path = path.as_ref().display(), error)
}
