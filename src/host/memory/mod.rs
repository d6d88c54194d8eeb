//! What the computer remembers from one run to the next.
//!
//! Saving reads the file afresh under a lock and changes only the keys that this run has changed,
//! so two copies that run at once keep each other's.
//!
//! Unsaved work is stored as `KEY@RUN`. A run holds a lock for as long as it lives, and until then
//! no other copy sees its work.

mod folder;
mod text;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::{fmt, mem};

use self::folder::Folder;
use self::text::{Entries, Stored};
use crate::Result;
use crate::machine::remembered::{FORGETFUL, HERE, UNSAVED};
use crate::machine::{Machine, Request};

/// A value of more bytes than this has a file of its own.
const LONGEST_IN_LINE: usize = 4096;

/// A folder in which a [`Machine`]'s [remembered](crate::Context::remember) values outlive it.
///
/// `Window::remember` takes one, and saves each change as it comes. With no window:
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// let mut memory = xagua::Memory::open(folder.path());
/// let mut machine = xagua::programs::boot(0, None);
/// memory.restore(&mut machine);
/// machine.run(r#"remembered "name" "Roy""#)?;
/// memory.note_all(&machine);
/// memory.save()?;
///
/// assert_eq!(xagua::Memory::open(folder.path()).recall("name"), Some("Roy"));
/// # Ok::<(), xagua::Error>(())
/// ```
pub struct Memory {
    folder: Folder,
    /// What was there at the start, with this run's changes.
    values: BTreeMap<String, String>,
    /// Each key's entry as this run read it or last wrote it.
    known: Entries,
    /// The keys that have changed since they were saved.
    unsaved: BTreeSet<String>,
    warnings: Vec<String>,
    run: u64,
    /// The lock that shows this run to be alive, once it has stored some work.
    life: Option<File>,
}

impl Memory {
    /// Reads what is remembered in this folder, which need not exist yet. Trouble must not stop a
    /// game, so it leaves the memory empty, with a [warning](Self::warnings).
    pub fn open(folder: impl Into<PathBuf>) -> Self {
        let mut memory = Self {
            folder: Folder::new(folder.into()),
            values: BTreeMap::new(),
            known: Entries::new(),
            unsaved: BTreeSet::new(),
            warnings: Vec::new(),
            run: RandomState::new().hash_one(()),
            life: None,
        };
        if let Err(error) = memory.load() {
            memory.warnings.push(error.to_string());
        }
        memory
    }

    /// The folder of the `xagua` command: `XAGUA_HOME`, or else the system's usual one. There is
    /// none for a user with no home.
    #[cfg(any(feature = "cli", feature = "window"))]
    pub fn usual_folder() -> Option<PathBuf> {
        let chosen = std::env::var_os("XAGUA_HOME").filter(|folder| !folder.is_empty());
        chosen.map(PathBuf::from).or_else(|| {
            let folders = directories::ProjectDirs::from("", "", "xagua")?;
            Some(folders.data_dir().to_owned())
        })
    }

    fn load(&mut self) -> Result<()> {
        if !self.folder.has_file() {
            return Ok(());
        }
        // A read-only folder cannot be locked, and can still be read.
        let _lock = self.folder.lock();
        self.known = self.folder.read(&mut self.warnings)?;
        let is_in_use = |key: &str| owner(key).is_some_and(|run| self.folder.is_running(run));
        self.known
            .retain(|key, _| !is_of_one_run(key) && !is_in_use(key));
        for (key, stored) in &self.known {
            match self.folder.fetch(stored) {
                Ok(value) => drop(self.values.insert(key.clone(), value)),
                Err(error) => self.warnings.push(error.to_string()),
            }
        }
        Ok(())
    }

    /// What is remembered under this key.
    pub fn recall(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    /// Gives a machine all that is remembered.
    pub fn restore(&self, machine: &mut Machine) {
        for (key, value) in &self.values {
            machine.set_remembered(key, value);
        }
    }

    /// Takes in a [`Request::Remember`], for the next [`save`](Self::save), and ignores any other.
    pub fn note(&mut self, request: &Request) {
        if let Request::Remember { key, value } = request {
            self.change(key, value.as_deref());
        }
    }

    /// Takes in whatever a machine has remembered or forgotten since it was
    /// [restored](Self::restore).
    pub fn note_all(&mut self, machine: &Machine) {
        let now: BTreeMap<&str, &str> = machine.remembered().collect();
        let before: Vec<String> = self.values.keys().cloned().collect();
        for key in before.iter().map(String::as_str).chain(now.keys().copied()) {
            let value = now.get(key).copied();
            if self.recall(key) != value {
                self.change(key, value);
            }
        }
    }

    fn change(&mut self, key: &str, value: Option<&str>) {
        if is_of_one_run(key) {
            return;
        }
        match value {
            Some(value) => self.values.insert(key.to_owned(), value.to_owned()),
            None => self.values.remove(key),
        };
        self.unsaved.insert(key.to_owned());
    }

    /// Writes the changes, if there are any, whole or not at all. It waits for the disk.
    ///
    /// # Errors
    ///
    /// If the folder cannot be written, its file is from a later version, or another copy holds
    /// the lock for two seconds. The changes then wait for the next call.
    pub fn save(&mut self) -> Result<()> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let _lock = self.folder.lock()?;
        if self.life.is_none() && self.unsaved.iter().any(|key| key.starts_with(UNSAVED)) {
            self.life = Some(self.folder.start_run(self.run)?);
        }
        let mut entries = self.folder.read(&mut self.warnings)?;
        let before = entries.clone();
        let written = self.merge_into(&mut entries);
        let written = written.and_then(|()| self.folder.write(&entries));
        self.folder
            .sweep(if written.is_ok() { &entries } else { &before });
        written?;
        for key in mem::take(&mut self.unsaved) {
            match entries.remove(&self.stored_key(&key)) {
                Some(ours) if self.values.contains_key(&key) => self.known.insert(key, ours),
                _ => self.known.remove(&key),
            };
        }
        Ok(())
    }

    /// Has the next save write this run's work again, if someone has deleted it from the folder.
    #[cfg(feature = "window")]
    pub(super) fn check_work(&mut self) {
        if self.life.is_none() {
            return;
        }
        let _lock = self.folder.lock();
        let entries = self.folder.read(&mut self.warnings).unwrap_or_default();
        let is_lost = |key: &&String| {
            let place = self.stored_key(key);
            place != **key && !entries.contains_key(&place)
        };
        let lost: Vec<String> = self.values.keys().filter(is_lost).cloned().collect();
        self.unsaved.extend(lost);
    }

    fn merge_into(&self, entries: &mut Entries) -> Result<()> {
        for key in &self.unsaved {
            let place = self.stored_key(key);
            match self.recall(key) {
                Some(long) if long.len() > LONGEST_IN_LINE => {
                    entries.insert(place, self.folder.put_apart(long)?)
                }
                Some(short) => entries.insert(place, Stored::InLine(short.to_owned())),
                None if entries.get(&place) == self.known.get(key) => entries.remove(&place),
                // Another copy has put its own value there, which is not ours to forget.
                None => None,
            };
        }
        Ok(())
    }

    fn stored_key(&self, key: &str) -> String {
        if key.starts_with(UNSAVED) && owner(key).is_none() {
            format!("{key}@{:x}", self.run)
        } else {
            key.to_owned()
        }
    }

    /// What the user should be told, such as that a damaged file was set aside. The list only grows.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// The host gives these afresh, and they are never stored.
fn is_of_one_run(key: &str) -> bool {
    [HERE, FORGETFUL].contains(&key)
}

/// The run that stored a piece of work.
fn owner(key: &str) -> Option<u64> {
    let (_, run) = key.strip_prefix(UNSAVED)?.rsplit_once('@')?;
    u64::from_str_radix(run, 16).ok()
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Memory of {} keys in {:?}",
            self.values.len(),
            self.folder
        )
    }
}
