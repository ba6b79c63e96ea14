//! A file that is written beside its target, and takes its place only once it is whole.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::process::unfinished_files;
use crate::tui::host::Existing;

pub struct AtomicFile {
    /// Deletes itself when dropped.
    file: NamedTempFile,
    pub target: PathBuf,
    existing: Existing,
    /// Whether the new file could not be given the old file's owner.
    has_other_owner: bool,
}

impl AtomicFile {
    /// `target` must be no link.
    pub fn beside(target: PathBuf, existing: Existing) -> io::Result<Self> {
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty());
        // Opened as any new file is, so it gets the usual permissions and not a secret's.
        let create = |path: &Path| File::create_new(path);
        let mut unfinished = unfinished_files();
        let file = tempfile::Builder::new()
            .prefix(".card-table-")
            .make_in(folder.unwrap_or(Path::new(".")), create)?;
        unfinished.push(file.path().to_owned());
        let mut has_other_owner = false;
        if let Ok(old) = fs::metadata(&target) {
            has_other_owner = copy_owner(&old, file.as_file()).is_err();
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self {
            file,
            target,
            existing,
            has_other_owner,
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.as_file_mut().write_all(bytes)
    }

    /// A full disk may only show here, and the old file must still be there when it does.
    pub fn sync(&self) -> io::Result<()> {
        self.file.as_file().sync_all()
    }

    /// A partial file spares an old one, and takes a name beside it, such as `a.partial.pbn`.
    /// Returns whether there was an old one.
    pub fn spare_old_file(&mut self) -> bool {
        if !self.target.exists() {
            return false;
        }
        let with_mark = |mark: String| {
            let mut name = self.target.file_stem().unwrap_or_default().to_owned();
            name.push(mark);
            if let Some(extension) = self.target.extension() {
                name.push(".");
                name.push(extension);
            }
            self.target.with_file_name(name)
        };
        let mut path = with_mark(".partial".to_owned());
        let mut number = 1;
        while path.symlink_metadata().is_ok() {
            number += 1;
            path = with_mark(format!(".partial-{number}"));
        }
        self.target = path;
        self.existing = Existing::Keep;
        self.has_other_owner = false;
        true
    }

    pub fn take_place(mut self) -> io::Result<()> {
        // No signal may end the program halfway through this.
        let _unfinished = unfinished_files();
        if self.has_other_owner {
            self.file.rewind()?;
            return io::copy(&mut self.file, &mut File::create(&self.target)?).map(drop);
        }
        if self.existing == Existing::Keep {
            self.file = match self.file.persist_noclobber(&self.target) {
                Ok(_) => return Ok(()),
                Err(failed) => failed.file,
            };
            // Some file systems cannot rename without replacing. There, claim the name first.
            File::create_new(&self.target)?;
        }
        self.file
            .persist(&self.target)
            .map(drop)
            .map_err(|failed| failed.error)
    }
}

#[cfg(unix)]
fn copy_owner(old: &Metadata, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let made = new.metadata()?;
    if (made.uid(), made.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    fchown(new, Some(old.uid()), Some(old.gid()))
}

#[cfg(not(unix))]
fn copy_owner(_: &Metadata, _: &File) -> io::Result<()> {
    Ok(())
}
