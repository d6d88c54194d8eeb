//! The real disk. Files are written whole or not at all.

mod destination;
mod requests;
#[cfg(feature = "window")]
mod thread;
mod unnamed;

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use self::destination::{Destination, folder_of, open_descriptor};
use self::unnamed::{Disk, IfTaken};
use super::signals;
use crate::{Error, Result};

#[cfg(feature = "window")]
pub(super) use thread::{DiskThread, Job, Report};

/// Writes a file whole or not at all. If anything fails, a file of that name stays as it was.
#[doc(hidden)]
pub fn write_file(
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

fn write_pending(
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
                let file = Disk::REAL.create(folder_of(&target))?;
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
        self.commit(IfTaken::Replace)
    }

    /// Fails if the name is taken.
    fn add(self) -> io::Result<()> {
        self.commit(IfTaken::Fail)
    }

    fn commit(self, if_taken: IfTaken) -> io::Result<()> {
        match self {
            Self::Whole(file, target) => Disk::REAL.name(&file, &target, if_taken),
            Self::Addition(mut file, mut open) => {
                file.rewind()?;
                io::copy(&mut file, &mut open).map(drop)
            }
            Self::Stream => Ok(()),
        }
    }
}
