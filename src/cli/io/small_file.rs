//! Reading a text file whole: a game, a numbering, a script.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{Failure, refuse};
use crate::game::MAX_FILE_BYTES;
use crate::text::{Message, message};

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
    let mut bytes = Vec::new();
    let read = open(path).and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| unreadable(path, &error))? > MOST_BYTES {
        return Err(refuse!(
            "'{path}' is over {most} bytes: give a shorter file",
            path = path.display(),
            most = MOST_BYTES
        ));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// UTF-8, or UTF-16 with a byte order mark. A file over the limit is read far enough to be seen
/// to be so, and is never cut short in silence.
pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    open(path)?
        .take(4 * MAX_FILE_BYTES as u64)
        .read_to_end(&mut bytes)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed && text.len() <= MAX_FILE_BYTES {
        let sound = text.split('\u{fffd}').next().unwrap_or_default();
        let line = sound.split('\n').count();
        return Err(io::Error::other(message!(
            "line {line} is not UTF-8; save the file as UTF-8",
            line
        )));
    }
    Ok(text.into_owned())
}

pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::caused(
        message!("cannot read '{path}': {error}", path = path.display()),
        Message::of_io(error),
    )
}
