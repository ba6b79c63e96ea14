//! Whether two paths lead to one file, so that no command writes over what it has read.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use same_file::Handle;

/// Keys, seals, scripts and games are noted as they are read, so that no option is overlooked.
static PROTECTED: Mutex<Vec<Handle>> = Mutex::new(Vec::new());

pub fn protect(path: &Path) {
    let mut files = PROTECTED.lock().unwrap_or_else(PoisonError::into_inner);
    files.extend(identity(path));
}

/// Any other seal or key is protected too, since it cannot be made again.
pub fn is_protected(path: &Path) -> bool {
    let files = PROTECTED.lock().unwrap_or_else(PoisonError::into_inner);
    // Windows and macOS take `.KEY` for `.key`, and a link may have any name.
    let is_named_so = |path: &Path| {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        extension == "seal" || extension == "key"
    };
    let is_of_a_seal =
        is_named_so(path) || path.canonicalize().is_ok_and(|path| is_named_so(&path));
    identity(path).is_some_and(|file| is_of_a_seal || files.contains(&file))
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    identity(one).is_some_and(|file| Some(file) == identity(other))
}

/// `None` for anything but an ordinary file. A path of `-` is standard input.
fn identity(path: &Path) -> Option<Handle> {
    let handle = if path == Path::new("-") {
        Handle::stdin().ok()?
    } else if path.is_file() {
        Handle::from_path(path).ok()?
    } else {
        // Opening a named pipe would wait for its other end.
        return None;
    };
    let is_ordinary = handle.as_file().metadata().ok()?.is_file();
    is_ordinary.then_some(handle)
}
