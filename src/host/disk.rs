//! Files that are written whole or not at all: first under a spare name, then renamed.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::input::DiskReply;
use crate::machine::Save;
use crate::{Error, Result};

/// Writes a file whole or not at all. If anything fails, a file of that name stays as it was.
#[doc(hidden)]
pub fn write_file(
    path: impl AsRef<Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let path = path.as_ref();
    write_draft(path, write)
        .and_then(Draft::replace)
        .map_err(|error| cannot_write(path, error.into()))
}

pub(super) fn cannot_write(path: &Path, error: Error) -> Error {
    error.about(format_args!("cannot write {}", path.display()))
}

/// Carries out a program's request.
pub(super) fn serve(save: &Save) -> DiskReply {
    let path = Path::new(&save.name);
    if path.is_file() && !save.overwrite {
        return DiskReply::Exists;
    }
    let commit = if save.overwrite {
        Draft::replace
    } else {
        Draft::add
    };
    let written = write_draft(path, |out| out.write_all(&save.bytes)).and_then(commit);
    match written.map_err(|error| error.kind()) {
        Ok(()) => DiskReply::Saved,
        Err(ErrorKind::AlreadyExists) => DiskReply::Exists,
        Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => DiskReply::NoFolder,
        Err(ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem) => DiskReply::Denied,
        Err(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => DiskReply::Full,
        Err(_) => DiskReply::Failed,
    }
}

fn write_draft(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<Draft> {
    let (draft, mut out) = Draft::begin(path)?;
    write(&mut out)?;
    out.flush()?;
    Ok(draft)
}

/// A file on its way to its name. Dropped, it leaves nothing behind.
pub(super) struct Draft {
    target: PathBuf,
    /// None for a device or a pipe, which is written to directly and must never be replaced.
    spare: Option<(File, TempPath)>,
}

impl Draft {
    /// The caller writes and flushes, then commits the draft.
    pub(super) fn begin(path: &Path) -> io::Result<(Self, BufWriter<File>)> {
        // Through a symbolic link, it is the file at the far end that changes.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            let device = File::create(&target)?;
            return Ok((
                Self {
                    target,
                    spare: None,
                },
                BufWriter::new(device),
            ));
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(
                ErrorKind::PermissionDenied,
                "the file is read-only",
            ));
        }
        let folder = target.parent().unwrap_or(Path::new("."));
        let spare = tempfile::Builder::new()
            .prefix(".xagua-")
            .make_in(folder, |name| File::create_new(name))?;
        let (file, name) = spare.into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        let out = BufWriter::new(file.try_clone()?);
        Ok((
            Self {
                target,
                spare: Some((file, name)),
            },
            out,
        ))
    }

    pub(super) fn replace(self) -> io::Result<()> {
        self.commit(|spare, target| spare.persist(target))
    }

    /// Fails if the name is taken.
    fn add(self) -> io::Result<()> {
        self.commit(|spare, target| spare.persist_noclobber(target))
    }

    fn commit(
        self,
        rename: fn(TempPath, &Path) -> Result<(), tempfile::PathPersistError>,
    ) -> io::Result<()> {
        let Some((file, spare)) = self.spare else {
            return Ok(());
        };
        file.sync_data()?;
        Ok(rename(spare, &self.target)?)
    }
}
