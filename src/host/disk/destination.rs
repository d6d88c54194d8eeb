//! What an output's name leads to.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) enum Destination {
    /// A file to create or replace, at the far end of any symbolic links.
    File(PathBuf),
    /// One of our own descriptors, as `/dev/fd/N`. Whoever opened it decided what becomes of the
    /// file behind it, as a shell does with `>` or `>>`.
    Descriptor(PathBuf),
    /// A device or a pipe, which must never be replaced.
    Device(PathBuf),
}

impl Destination {
    /// Follows links one at a time, since the last may dangle, or stand for a descriptor.
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        let descriptors = fs::canonicalize("/dev/fd").ok();
        let is_device = fs::metadata(path).is_ok_and(|found| !found.is_file());
        let mut end = path.to_owned();
        for _ in 0..=MOST_LINKS {
            if descriptors.is_some() && fs::canonicalize(folder_of(&end)).ok() == descriptors {
                return Ok(Self::Descriptor(end));
            }
            match fs::read_link(&end) {
                Ok(next) => end = folder_of(&end).join(next),
                Err(_) if is_device => return Ok(Self::Device(path.to_owned())),
                Err(_) => return Ok(Self::File(end)),
            }
        }
        Err(io::Error::other("its symbolic links go round in a loop"))
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

/// Opens `/dev/fd/N` so that nothing already written to it is lost.
pub(super) fn open_descriptor(path: &Path) -> io::Result<File> {
    #[cfg(unix)]
    {
        // A duplicate shares its position with whoever writes next. Only these two have a safe one.
        use std::os::fd::AsFd;
        if path.ends_with("1") {
            return Ok(io::stdout().as_fd().try_clone_to_owned()?.into());
        } else if path.ends_with("2") {
            return Ok(io::stderr().as_fd().try_clone_to_owned()?.into());
        }
    }
    if fs::symlink_metadata(path)?.permissions().readonly() {
        let cause = "it is open for reading only";
        return Err(io::Error::new(ErrorKind::PermissionDenied, cause));
    }
    File::options().append(true).open(path)
}
