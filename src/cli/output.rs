//! Where deals go: standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tempfile::NamedTempFile;

use super::Failure;
use crate::look::Encoding;

pub enum Output {
    Standard(io::Stdout),
    /// Standard output that is a terminal, or that wants another encoding than UTF-8.
    Recoded(io::Stdout, Encoding),
    /// A device or a pipe, which cannot be replaced by renaming.
    Special(File),
    Replacement(Replacement),
}

/// What to do about a file that is already there.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    Keep,
    Replace,
}

pub struct Replacement {
    /// Deletes itself when dropped.
    draft: NamedTempFile,
    target: PathBuf,
    existing: Existing,
    /// The signal that has asked the program to end, or 0.
    signal: Arc<AtomicUsize>,
}

impl Output {
    pub fn standard(encoding: Encoding) -> Self {
        let out = io::stdout();
        if out.is_terminal() || encoding != Encoding::Utf8 {
            Self::Recoded(out, encoding)
        } else {
            Self::Standard(out)
        }
    }

    pub fn file(path: &Path, existing: Existing) -> Result<Self, Failure> {
        let failed = |error| cannot_write(path, &error);
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => Err(Failure::Refused(format!(
                "'{}' is a folder: name a file in it",
                path.display()
            ))),
            Ok(found) if !found.is_file() => File::create(path).map(Self::Special).map_err(failed),
            Ok(_) if existing == Existing::Keep => Err(already_there(path)),
            found => Replacement::beside(path, found.ok(), existing)
                .map(Self::Replacement)
                .map_err(failed),
        }
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Recoded(out, _) if out.is_terminal())
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        match self {
            Self::Standard(out) => Ok(out.write_all(bytes)?),
            Self::Recoded(out, encoding) => Ok(out.write_all(&encoding.encode(&as_text(bytes)))?),
            Self::Special(file) => Ok(file.write_all(bytes)?),
            Self::Replacement(file) => {
                file.check_signal()?;
                let written = file.draft.as_file_mut().write_all(bytes);
                written.map_err(|error| cannot_write(&file.target, &error))
            }
        }
    }

    pub fn finish(self) -> Result<(), Failure> {
        match self {
            Self::Standard(mut out) | Self::Recoded(mut out, _) => Ok(out.flush()?),
            Self::Special(_) => Ok(()),
            Self::Replacement(file) => file.take_place(),
        }
    }
}

impl Replacement {
    fn beside(path: &Path, old: Option<fs::Metadata>, existing: Existing) -> io::Result<Self> {
        // Through a link, so that the link stays one.
        let target = if old.is_some() {
            fs::canonicalize(path)?
        } else {
            path.to_owned()
        };
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty());
        let signal = catch_signals()?;
        // Opened as any new file is, so it gets the usual permissions and not a secret's.
        let create = |path: &Path| File::create_new(path);
        let draft = tempfile::Builder::new()
            .prefix(".card-table-")
            .make_in(folder.unwrap_or(Path::new(".")), create)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self {
            draft,
            target,
            existing,
            signal,
        })
    }

    fn check_signal(&self) -> Result<(), Failure> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => Err(Failure::Signal(signal as i32)),
        }
    }

    fn take_place(self) -> Result<(), Failure> {
        // A full disk may only show here, and the old file must still be there when it does.
        self.draft
            .as_file()
            .sync_all()
            .map_err(|error| cannot_write(&self.target, &error))?;
        self.check_signal()?;
        let renamed = match self.existing {
            Existing::Keep => self.draft.persist_noclobber(&self.target),
            Existing::Replace => self.draft.persist(&self.target),
        };
        renamed
            .map(drop)
            .map_err(|failed| match failed.error.kind() {
                io::ErrorKind::AlreadyExists => already_there(&self.target),
                _ => cannot_write(&self.target, &failed.error),
            })
    }
}

/// Puts off the signals that would end the program with its draft left behind.
fn catch_signals() -> io::Result<Arc<AtomicUsize>> {
    use signal_hook::{consts, flag};

    let caught = Arc::new(AtomicUsize::new(0));
    for &signal in consts::TERM_SIGNALS {
        flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    #[cfg(unix)]
    {
        if !ignores_hang_up() {
            flag::register_usize(consts::SIGHUP, Arc::clone(&caught), consts::SIGHUP as usize)?;
        }
        // Once this is caught, passing a limit on file size is an ordinary write error.
        flag::register(consts::SIGXFSZ, Arc::default())?;
    }
    Ok(caught)
}

/// Whether this runs under `nohup`. Where the system does not tell, having no terminal is the sign.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal_hook::consts::SIGHUP - 1) & 1 == 1,
        None => !io::stderr().is_terminal(),
    }
}

fn already_there(path: &Path) -> Failure {
    Failure::Refused(format!(
        "'{}' exists: add --force to replace it, or give another name",
        path.display()
    ))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Refused(format!(
        "cannot write '{}': {error}; nothing was changed",
        path.display()
    ))
}

/// PBN is Latin-1, which a terminal would garble and a Windows console refuses.
fn as_text(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().copied().map(char::from));
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_terminal_gets_no_latin_1_bytes() {
        assert_eq!(super::as_text(b"Caf\xe9 \xe2\x99\xa0"), "Café ♠");
    }
}
