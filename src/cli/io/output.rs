//! Where deals go: standard output, a device, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::atomic_file::AtomicFile;
use super::failure::Failure;
use super::{identity, refuse, tell};
use crate::process::Interrupt;
use crate::render::{DisplayOptions, Encoding};
use crate::text::{Message, Text, is_direction_mark, printable, spelled_out};
use crate::tui::host::Existing;

/// The system's own limit, past which a chain of links counts as a loop.
const MOST_LINKS: usize = 40;

pub enum Output {
    /// Standard output, a device, a pipe or an open descriptor, which is only written into.
    Stream(Box<dyn Write>),
    /// Standard output that is a terminal, or that wants another encoding than UTF-8.
    Recoded(io::Stdout, Encoding),
    File(AtomicFile, Option<Interrupt>),
}

impl Output {
    pub fn standard(encoding: Encoding) -> Self {
        let out = io::stdout();
        if out.is_terminal() || encoding != Encoding::Utf8 {
            Self::Recoded(out, encoding)
        } else {
            Self::Stream(Box::new(out))
        }
    }

    pub fn file(path: &Path, existing: Existing) -> Result<Self, Failure> {
        let failed = |error| cannot_write(path, &error);
        let appended = || File::options().append(true).open(path).map_err(failed);
        if identity::is_protected(path) {
            return Err(refuse!(OutputIsInput, path = path.display()));
        }
        let target = follow_links(path)?;
        match (descriptor(&target), fs::metadata(&target)) {
            (Some("1"), _) => Ok(Self::standard(Encoding::Utf8)),
            (Some("2"), _) => Ok(Self::Stream(Box::new(io::stderr()))),
            (Some(_), _) => Ok(Self::Stream(Box::new(appended()?))),
            (None, Ok(found)) if found.is_dir() => Err(refuse!(IsAFolder, path = path.display())),
            (None, Ok(found)) if !found.is_file() => Ok(Self::Stream(Box::new(appended()?))),
            (None, Ok(_)) if existing == Existing::Keep => Err(already_there(path)),
            (None, _) => {
                let interrupt = Interrupt::catch().map_err(failed)?;
                let file = AtomicFile::beside(target, existing).map_err(failed)?;
                Ok(Self::File(file, Some(interrupt)))
            }
        }
    }

    /// Writes a whole file for the table, which watches for signals itself. The path must lead to
    /// no device.
    pub fn save(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), Failure> {
        let target = follow_links(path)?;
        if descriptor(&target).is_some() {
            return Err(refuse!(NotAnOrdinaryFile, path = path.display()));
        }
        let file =
            AtomicFile::beside(target, existing).map_err(|error| cannot_write(path, &error))?;
        let mut output = Self::File(file, None);
        output.write(bytes)?;
        output.finish()
    }

    pub fn ignore_interrupts(&mut self) {
        if let Self::File(_, interrupt) = self {
            *interrupt = None;
        }
    }

    /// Unless the output is all that was asked for, an old file stays as it is, and the user is told
    /// which name the new one got.
    pub fn finish_as(self, is_whole: bool, display: DisplayOptions) -> Result<(), Failure> {
        match self {
            // It replaces no file, and after a signal there is no time to wait for the disk.
            Self::File(mut file, interrupt) if !is_whole => {
                let is_beside = file.spare_old_file();
                let path = printable(&file.target.to_string_lossy());
                put_in_place(file, interrupt)?;
                if is_beside {
                    tell!(display, SavedBeside, path);
                }
                Ok(())
            }
            _ => self.finish(),
        }
    }

    /// Whether finishing it would replace a file.
    pub fn has_old_file(&self) -> bool {
        matches!(self, Self::File(file, _) if file.target.exists())
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Recoded(out, _) if out.is_terminal())
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        match self {
            Self::Stream(out) => Ok(out.write_all(bytes)?),
            Self::Recoded(out, encoding) => {
                Ok(out.write_all(&encoding.encode(&for_terminal(bytes)))?)
            }
            Self::File(file, interrupt) => {
                interrupt.iter().try_for_each(Interrupt::check)?;
                file.write(bytes)
                    .map_err(|error| cannot_write(&file.target, &error))
            }
        }
    }

    pub fn finish(self) -> Result<(), Failure> {
        match self {
            Self::Stream(mut out) => Ok(out.flush()?),
            Self::Recoded(mut out, _) => Ok(out.flush()?),
            Self::File(file, interrupt) => {
                file.sync()
                    .map_err(|error| cannot_write(&file.target, &error))?;
                put_in_place(file, interrupt)
            }
        }
    }
}

fn put_in_place(file: AtomicFile, interrupt: Option<Interrupt>) -> Result<(), Failure> {
    let target = file.target.clone();
    interrupt.iter().try_for_each(Interrupt::check)?;
    file.take_place().map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => already_there(&target),
        _ => cannot_write(&target, &error),
    })
}

/// What the path leads to, be it there or not, so that a link stays one. A descriptor's name is a
/// link too, but leads to a file that someone is already writing.
fn follow_links(start: &Path) -> Result<PathBuf, Failure> {
    let mut path = start.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) if descriptor(&path).is_none() => {
                path = path.parent().unwrap_or(Path::new("")).join(next)
            }
            _ => return Ok(path),
        }
    }
    let path = start.display();
    Err(refuse!(CannotWrite, path, error = Text::LinkLoop))
}

/// The descriptor's number, if the path is like `/dev/fd/3` or `/proc/self/fd/3`.
fn descriptor(path: &Path) -> Option<&str> {
    let folder = fs::canonicalize(path.parent()?).ok()?;
    let is_of_descriptors =
        folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev"));
    path.file_name()?.to_str().filter(|_| is_of_descriptors)
}

fn already_there(path: &Path) -> Failure {
    refuse!(FileExists, path = path.display())
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    let error = Message::of_io(error);
    refuse!(CannotWrite, path = path.display(), error)
}

/// A mark that turns text round is spelled out.
fn for_terminal(bytes: &[u8]) -> String {
    spelled_out(&String::from_utf8_lossy(bytes), is_direction_mark)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_terminal_gets_no_direction_marks() {
        assert_eq!(super::for_terminal("♠\u{202e}".as_bytes()), "♠\\u{202e}");
    }
}
