//! The memory's files: the main one, its lock, and one for each long value.
//!
//! A long value gets a new file each time, before the main file names it, and the old one goes
//! afterwards. So whenever the process ends, the main file names only files that are whole.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::text::{self, Entries, Fault, LARGEST_MIB, Stored};
use crate::host::disk::{cannot_write, write_file};
use crate::text::{read_bytes, too_large};
use crate::{Error, Result};

const MAIN: &str = "memory.txt";
const LOCK: &str = "memory.lock";
/// The folder of long values.
const LONG: &str = "memory.long";
/// The folder of locks, one for each run that has stored some work.
const RUNS: &str = "memory.runs";
/// Room for the text of the largest maze.
const LONGEST_VALUE_MIB: u64 = 2048;
/// A copy that is stopped while it has the lock must not hang this one.
const PATIENCE: Duration = Duration::from_secs(2);
const LOCK_POLL: Duration = Duration::from_millis(2);

#[derive(Debug)]
pub(super) struct Folder(PathBuf);

impl Folder {
    pub(super) fn new(path: PathBuf) -> Self {
        Self(path)
    }

    pub(super) fn has_file(&self) -> bool {
        self.0.join(MAIN).exists()
    }

    /// Keeps other copies out until the result is dropped, or the process ends.
    pub(super) fn lock(&self) -> Result<File> {
        self.wait_for_lock().map_err(|error| {
            Error::from(error).about(format_args!("cannot remember in {}", self.0.display()))
        })
    }

    fn wait_for_lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let mut options = File::options();
        options.read(true).append(true).create(true);
        let file = options.open(self.0.join(LOCK))?;
        let start = Instant::now();
        // On a disk that has no locks, it is better to remember without one than not at all.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if start.elapsed() > PATIENCE {
                return Err(io::Error::other("another xagua is keeping it locked"));
            }
            std::thread::sleep(LOCK_POLL);
        }
        Ok(file)
    }

    /// Takes this run's lock, and clears away those of runs that have ended. Hold the main lock.
    pub(super) fn start_run(&self, run: u64) -> Result<File> {
        let start = || {
            fs::create_dir_all(self.0.join(RUNS))?;
            for other in fs::read_dir(self.0.join(RUNS))? {
                let path = other?.path();
                if !is_locked(&path) {
                    fs::remove_file(path).ok();
                }
            }
            let file = File::create(self.run_path(run))?;
            // On a disk that has no locks, the work is offered to every copy.
            file.try_lock().ok();
            io::Result::Ok(file)
        };
        start().map_err(|error| cannot_write(&self.run_path(run), error.into()))
    }

    pub(super) fn is_running(&self, run: u64) -> bool {
        is_locked(&self.run_path(run))
    }

    fn run_path(&self, run: u64) -> PathBuf {
        self.0.join(RUNS).join(format!("{run:x}.lock"))
    }

    /// The main file's entries. If this succeeds, the file may be replaced.
    pub(super) fn read(&self, warnings: &mut Vec<String>) -> Result<Entries> {
        let path = self.0.join(MAIN);
        let parsed = match read_file(&path, LARGEST_MIB) {
            Ok(bytes) => text::parse(&bytes),
            Err(error) => match error.kind() {
                crate::ErrorKind::Io(ErrorKind::NotFound) => return Ok(Entries::new()),
                crate::ErrorKind::Io(_) => return Err(cannot_read(&path, error)),
                _ => Err(Fault::Damaged(error)),
            },
        };
        let path = path.display();
        match parsed {
            Ok(entries) => Ok(entries),
            Err(Fault::Later(version)) => Err(Error::new(format!(
                "{path} is of version {version}, from a later xagua; it is left alone, and this run is not remembered"
            ))),
            Err(Fault::Damaged(cause)) => {
                let damage = format!("{path} is damaged ({cause})");
                let name = self.set_aside().map_err(|error| {
                    Error::from(error).about(format_args!("{damage}, and cannot be set aside"))
                })?;
                warnings.push(format!("{damage}; it is set aside as {name}"));
                Ok(Entries::new())
            }
        }
    }

    /// Moves the main file and its long values to the first free names, and gives the former's.
    fn set_aside(&self) -> io::Result<String> {
        let is_taken = |name: &String| self.0.join(name).symlink_metadata().is_ok();
        let names = |n| ["txt", "long"].map(|end| format!("memory-damaged-{n}.{end}"));
        let mut number = 1;
        while names(number).iter().any(is_taken) {
            number += 1;
        }
        let [main, long] = names(number);
        if self.0.join(LONG).exists() {
            fs::rename(self.0.join(LONG), self.0.join(long))?;
        }
        fs::rename(self.0.join(MAIN), self.0.join(&main))?;
        Ok(main)
    }

    pub(super) fn write(&self, entries: &Entries) -> Result<()> {
        write_within(&self.0.join(MAIN), &text::spell(entries), LARGEST_MIB)
    }

    /// The value itself, wherever it is.
    pub(super) fn fetch(&self, stored: &Stored) -> Result<String> {
        let path = match stored {
            Stored::InLine(value) => return Ok(value.clone()),
            Stored::Apart(number) => self.long_path(*number),
        };
        let text = |bytes| String::from_utf8(bytes).map_err(|_| Error::new("it is not UTF-8"));
        let read = read_file(&path, LONGEST_VALUE_MIB).and_then(text);
        read.map_err(|error| cannot_read(&path, error))
    }

    /// Writes a long value to a new file.
    pub(super) fn put_apart(&self, value: &str) -> Result<Stored> {
        let number = RandomState::new().hash_one(());
        let path = self.long_path(number);
        fs::create_dir_all(self.0.join(LONG)).map_err(|error| cannot_write(&path, error.into()))?;
        write_within(&path, value, LONGEST_VALUE_MIB)?;
        Ok(Stored::Apart(number))
    }

    /// Removes the long values that no entry names. One that will not go is tried again next time.
    pub(super) fn sweep(&self, entries: &Entries) {
        let long = self.0.join(LONG);
        for file in fs::read_dir(&long).into_iter().flatten().flatten() {
            let stored = file.file_name().to_str().and_then(text::long_number);
            if stored.is_some_and(|it| !entries.values().any(|kept| *kept == Stored::Apart(it))) {
                fs::remove_file(file.path()).ok();
            }
        }
        // This fails unless it is empty.
        fs::remove_dir(long).ok();
    }

    fn long_path(&self, number: u64) -> PathBuf {
        self.0.join(LONG).join(text::long_name(number))
    }
}

fn is_locked(path: &Path) -> bool {
    let is_taken = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    path.is_file() && File::open(path).is_ok_and(is_taken)
}

fn read_file(path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    // A pipe might never end.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file").into());
    }
    read_bytes(File::open(path)?, megabytes)
}

/// What could not be read back is never written.
fn write_within(path: &Path, text: &str, megabytes: u64) -> Result<()> {
    if text.len() as u64 > megabytes << 20 {
        return Err(cannot_write(path, too_large(megabytes)));
    }
    write_file(path, |out| out.write_all(text.as_bytes()))
}

fn cannot_read(path: &Path, error: Error) -> Error {
    error.about(format_args!("cannot read {}", path.display()))
}
