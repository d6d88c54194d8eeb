//! The real disk. Files are written whole or not at all.

mod destination;
mod requests;

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use self::destination::{Destination, folder_of, open_descriptor};
use super::signals;
use crate::{Error, Result};

/// Writes a file whole or not at all. If anything fails, a file of that name stays as it was.
pub(crate) fn write_file(
    path: impl AsRef<Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let path = path.as_ref();
    write_pending(path, write)
        .and_then(PendingFile::replace)
        .map_err(|error| cannot_write(path, error.into()))
}

pub(super) fn cannot_write(path: &Path, error: Error) -> Error {
    error.about(format_args!("cannot write {}", path.display()))
}

/// Whether writing to this path again would add to what was written, and not replace it.
#[cfg(feature = "window")]
pub(super) fn only_grows(path: &Path) -> bool {
    matches!(
        Destination::of(path),
        Ok(Destination::Descriptor(_) | Destination::Device(_))
    )
}

/// The first of `xagua-001`, `xagua-002` and so on that the working folder lacks.
#[cfg(feature = "window")]
pub(super) fn free_name(extension: &str) -> String {
    let mut names = (1_u64..).map(|number| format!("xagua-{number:03}.{extension}"));
    (names.find(|name| fs::symlink_metadata(name).is_err())).unwrap_or_default()
}

pub(super) fn write_pending(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<PendingFile> {
    let (pending, mut out) = PendingFile::begin(path)?;
    write(&mut out)?;
    out.flush()?;
    Ok(pending)
}

/// A file on its way to its name. Dropped or killed, it leaves nothing behind.
pub(super) enum PendingFile {
    /// An unnamed file, and the name that it is to have.
    Whole(File, PathBuf),
    /// An unnamed file, and the open one that it is to be added to.
    Addition(File, File),
    /// A device or a pipe, which gets the bytes as they come.
    Stream,
}

impl PendingFile {
    /// The caller writes and flushes, then commits the file.
    pub(super) fn begin(path: &Path) -> io::Result<(Self, BufWriter<File>)> {
        let (pending, out) = match Destination::of(path)? {
            Destination::File(target) => {
                if fs::metadata(&target).is_ok_and(|old| old.permissions().readonly()) {
                    let cause = "the file is read-only";
                    return Err(io::Error::new(ErrorKind::PermissionDenied, cause));
                }
                let file = signals::put_off(|| tempfile::tempfile_in(folder_of(&target)))?;
                (Self::Whole(file.try_clone()?, target), file)
            }
            Destination::Descriptor(path) => match open_descriptor(&path)? {
                // A format may go back to mend its header, which appending does not allow.
                open if open.metadata()?.is_file() => {
                    let file = signals::put_off(tempfile::tempfile)?;
                    (Self::Addition(file.try_clone()?, open), file)
                }
                stream => (Self::Stream, stream),
            },
            Destination::Device(path) => (Self::Stream, File::create(path)?),
        };
        Ok((pending, BufWriter::new(out)))
    }

    pub(super) fn replace(self) -> io::Result<()> {
        self.commit(true)
    }

    /// Gives it a [`free_name`], which another window may be after too.
    #[cfg(feature = "window")]
    pub(super) fn keep_as_new(self, extension: &str) -> io::Result<String> {
        let Self::Whole(file, _) = self else {
            return Err(ErrorKind::AlreadyExists.into());
        };
        loop {
            let name = free_name(extension);
            match Self::Whole(file.try_clone()?, PathBuf::from(&name)).commit(false) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                kept => return kept.map(|()| name),
            }
        }
    }

    /// Unless it may `overwrite`, it fails if the name is taken.
    fn commit(self, overwrite: bool) -> io::Result<()> {
        match self {
            Self::Whole(file, target) => signals::put_off(|| name(file, &target, overwrite)),
            Self::Addition(mut file, mut open) => {
                file.rewind()?;
                io::copy(&mut file, &mut open).map(drop)
            }
            Self::Stream => Ok(()),
        }
    }
}

/// Only a rename replaces a file in one step, so for a moment there is a copy with a spare name.
fn name(mut file: File, target: &Path, overwrite: bool) -> io::Result<()> {
    let create = |name: &Path| File::create_new(name);
    let mut spare =
        (tempfile::Builder::new().prefix(".xagua-")).make_in(folder_of(target), create)?;
    if let Ok(old) = fs::metadata(target) {
        unless_unsupported(spare.as_file().set_permissions(old.permissions()))?;
    }
    file.rewind()?;
    io::copy(&mut file, spare.as_file_mut())?;
    unless_unsupported(spare.as_file().sync_data())?;
    if !overwrite {
        // Every disk can claim a name. A memory stick cannot rename on condition.
        create(target)?;
    }
    Ok(spare.persist(target).map(drop)?)
}

/// A network share may have no permissions, and no way to flush.
fn unless_unsupported(done: io::Result<()>) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    /// macOS's `ENOTSUP` and `ENOTTY`, and Windows' `INVALID_FUNCTION` and `NOT_SUPPORTED`.
    const CODES: [i32; 2] = if cfg!(windows) { [1, 50] } else { [45, 25] };
    match done {
        Err(error) if matches!(error.kind(), Unsupported | InvalidInput | PermissionDenied) => {
            Ok(())
        }
        Err(error) if CODES.map(Some).contains(&error.raw_os_error()) => Ok(()),
        done => done,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        fs::write(&path, "old").unwrap();
        let fails_halfway = |out: &mut dyn Write| {
            out.write_all(&[0; 100_000])
                .and(Err(ErrorKind::StorageFull.into()))
        };
        let error = write_file(&path, fails_halfway).unwrap_err();
        assert!(error.to_string().contains("maze.txt"));
        let pending = write_pending(&path, |out| out.write_all(b"new")).unwrap();
        assert_eq!(
            pending.commit(false).unwrap_err().kind(),
            ErrorKind::AlreadyExists
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_file_that_is_replaced_keeps_its_permissions() {
        use std::os::unix::fs::PermissionsExt;
        let old = tempfile::NamedTempFile::new().unwrap();
        fs::set_permissions(&old, fs::Permissions::from_mode(0o640)).unwrap();
        write_file(&old, |out| out.write_all(b"new")).unwrap();
        assert_eq!(
            fs::metadata(&old).unwrap().permissions().mode() & 0o777,
            0o640
        );
    }
}
