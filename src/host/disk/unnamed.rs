//! A file that has no name until it is whole, so that nothing is left of it however we end.
//!
//! Linux can give such a file a name; elsewhere it is copied to one. Only a rename replaces a file
//! in one step, so for a moment there is a spare name, and for that moment signals are put off.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::Path;

use tempfile::{NamedTempFile, PathPersistError, TempPath};

use super::destination::folder_of;
use crate::host::signals;

/// What to do if the name is taken.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IfTaken {
    Replace,
    Fail,
}

/// The calls that some disks refuse: network shares, memory sticks, a virtual machine's folders.
pub(super) struct Disk {
    open_unnamed: fn(&Path) -> io::Result<File>,
    link: fn(&File, &Path) -> io::Result<()>,
    sync: fn(&File) -> io::Result<()>,
    rename_if_free: fn(TempPath, &Path) -> Result<(), PathPersistError>,
}

impl Disk {
    pub(super) const REAL: Self = Self {
        open_unnamed: system::open_unnamed,
        link: system::link,
        sync: File::sync_data,
        rename_if_free: |spare, target| spare.persist_noclobber(target),
    };

    /// An empty file with no name, on the disk that holds `folder`.
    pub(super) fn create(&self, folder: &Path) -> io::Result<File> {
        (self.open_unnamed)(folder).or_else(|_| {
            signals::put_off(|| spare(folder, create_new).map(NamedTempFile::into_file))
        })
    }

    /// Makes `target` hold what `file` holds, or else leaves it as it was.
    pub(super) fn name(&self, file: &File, target: &Path, if_taken: IfTaken) -> io::Result<()> {
        inherit_permissions(file, target)?;
        self.flush(file)?;
        if (self.link)(file, target).is_ok() {
            return Ok(());
        }
        signals::put_off(|| {
            let spare = match spare(folder_of(target), |name| (self.link)(file, name)) {
                Ok(linked) => linked.into_temp_path(),
                Err(_) => self.copy(file, target)?,
            };
            match if_taken {
                IfTaken::Replace => Ok(spare.persist(target)?),
                IfTaken::Fail => self.add(spare, target),
            }
        })
    }

    fn copy(&self, mut file: &File, target: &Path) -> io::Result<TempPath> {
        let (mut copy, name) = spare(folder_of(target), create_new)?.into_parts();
        inherit_permissions(&copy, target)?;
        file.rewind()?;
        io::copy(&mut file, &mut copy)?;
        self.flush(&copy)?;
        Ok(name)
    }

    fn flush(&self, file: &File) -> io::Result<()> {
        match (self.sync)(file) {
            // On macOS that was `F_FULLFSYNC`, and a share that lacks it still has `fsync`.
            #[cfg(target_vendor = "apple")]
            Err(error) if is_refusal(&error) => {
                unless_refused(nix::unistd::fsync(file).map_err(Into::into))
            }
            synced => unless_refused(synced),
        }
    }

    /// A disk that cannot rename on condition can still claim a name, and then rename over it.
    fn add(&self, spare: TempPath, target: &Path) -> io::Result<()> {
        let Err(PathPersistError { path: spare, .. }) = (self.rename_if_free)(spare, target) else {
            return Ok(());
        };
        File::create_new(target)?;
        spare.persist(target).map_err(|failure| {
            fs::remove_file(target).ok();
            failure.error
        })
    }
}

/// Makes something under a fresh name, which is removed when the result is dropped.
fn spare<T>(
    folder: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new()
        .prefix(".xagua-")
        .make_in(folder, make)
}

fn create_new(name: &Path) -> io::Result<File> {
    File::create_new(name)
}

fn inherit_permissions(file: &File, old: &Path) -> io::Result<()> {
    let Ok(old) = fs::metadata(old) else {
        return Ok(());
    };
    unless_refused(file.set_permissions(old.permissions()))
}

fn unless_refused(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| {
        if is_refusal(&error) {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// Whether the disk has no such operation, as opposed to having failed at it.
fn is_refusal(error: &io::Error) -> bool {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};

    #[cfg(unix)]
    const CODES: [i32; 2] = [nix::libc::ENOTSUP, nix::libc::ENOTTY];
    /// Windows' `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(not(unix))]
    const CODES: [i32; 2] = [1, 50];

    matches!(error.kind(), Unsupported | InvalidInput | PermissionDenied)
        || error
            .raw_os_error()
            .is_some_and(|code| CODES.contains(&code))
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::OpenOptionsExt;
    use std::path::Path;

    use nix::fcntl::{AT_FDCWD, AtFlags, OFlag};

    pub(super) fn open_unnamed(folder: &Path) -> io::Result<File> {
        let unnamed = OFlag::O_TMPFILE.bits();
        File::options()
            .read(true)
            .write(true)
            .custom_flags(unnamed)
            .open(folder)
    }

    pub(super) fn link(file: &File, name: &Path) -> io::Result<()> {
        let source = format!("/proc/self/fd/{}", file.as_raw_fd());
        let follow = AtFlags::AT_SYMLINK_FOLLOW;
        Ok(nix::unistd::linkat(
            AT_FDCWD,
            Path::new(&source),
            AT_FDCWD,
            name,
            follow,
        )?)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::fs::File;
    use std::io::{self, ErrorKind};
    use std::path::Path;

    pub(super) fn open_unnamed(_: &Path) -> io::Result<File> {
        Err(ErrorKind::Unsupported.into())
    }

    pub(super) fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Write;
    use std::os::unix::fs::PermissionsExt;

    use nix::errno::Errno;
    use nix::sys::signal::{SigSet, Signal};
    use tempfile::TempDir;

    use super::*;

    /// A school's SMB share, as macOS sees it.
    const SHARE: Disk = Disk {
        open_unnamed: |_| Err(Errno::ENOTSUP.into()),
        link: |_, _| Err(Errno::ENOTSUP.into()),
        sync: |_| Err(Errno::ENOTSUP.into()),
        rename_if_free: |path, _| {
            let error = Errno::ENOTSUP.into();
            Err(PathPersistError { error, path })
        },
    };

    fn save(disk: &Disk, folder: &TempDir, text: &str, if_taken: IfTaken) -> io::Result<()> {
        let before = contents(folder);
        let mut file = disk.create(folder.path())?;
        file.write_all(text.as_bytes())?;
        assert_eq!(contents(folder), before, "the pending file has a name");
        disk.name(&file, &folder.path().join("maze.txt"), if_taken)
    }

    /// What each file in the folder holds.
    fn contents(folder: &TempDir) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        entries
            .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
            .collect()
    }

    #[test]
    fn a_disk_saves_whichever_calls_it_refuses() {
        for refused in 0..16 {
            let from = |call: u32| {
                if refused >> call & 1 == 1 {
                    SHARE
                } else {
                    Disk::REAL
                }
            };
            let disk = Disk {
                open_unnamed: from(0).open_unnamed,
                link: from(1).link,
                sync: from(2).sync,
                rename_if_free: from(3).rename_if_free,
            };
            let folder = TempDir::new().unwrap();
            let path = folder.path().join("maze.txt");
            save(&disk, &folder, "first", IfTaken::Fail).unwrap();
            let taken = save(&disk, &folder, "second", IfTaken::Fail).unwrap_err();
            assert_eq!(taken.kind(), ErrorKind::AlreadyExists);
            assert_eq!(contents(&folder), ["first"]);

            fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
            save(&disk, &folder, "third", IfTaken::Replace).unwrap();
            assert_eq!(contents(&folder), ["third"]);
            assert_eq!(
                fs::metadata(path).unwrap().permissions().mode() & 0o777,
                0o640
            );
        }
    }

    #[test]
    fn a_sync_that_truly_fails_keeps_the_old_file() {
        let failures: [fn(&File) -> io::Result<()>; 2] =
            [|_| Err(Errno::EIO.into()), |_| Err(Errno::ENOSPC.into())];
        for sync in failures {
            let folder = TempDir::new().unwrap();
            save(&SHARE, &folder, "old", IfTaken::Fail).unwrap();
            save(&Disk { sync, ..SHARE }, &folder, "new", IfTaken::Replace).unwrap_err();
            assert_eq!(contents(&folder), ["old"]);
        }
    }

    #[test]
    fn signals_wait_only_while_there_is_a_spare_name() {
        fn waiting() -> [bool; 5] {
            use Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
            let mask = SigSet::thread_get_mask().unwrap();
            [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ].map(|signal| mask.contains(signal))
        }
        let disk = Disk {
            rename_if_free: |spare, target| {
                assert_eq!(waiting(), [true; 5]);
                spare.persist(target)
            },
            ..SHARE
        };
        save(&disk, &TempDir::new().unwrap(), "maze", IfTaken::Fail).unwrap();
        assert_eq!(waiting(), [false; 5]);
    }
}
