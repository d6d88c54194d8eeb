//! What the computer remembers from one run to the next.
//!
//! Saving reads the file afresh under a lock and changes only the keys that this run has changed,
//! so two copies that run at once keep each other's.

mod folder;
mod text;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{fmt, mem};

use self::folder::Folder;
use self::text::{Entries, Stored};
use crate::Result;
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
}

impl Memory {
    /// The key for the working folder, which belongs to one run and is never saved.
    pub const HERE: &str = "here";

    /// Reads what is remembered in this folder, which need not exist yet. Trouble must not stop a
    /// game, so it leaves the memory empty, with a [warning](Self::warnings).
    pub fn open(folder: impl Into<PathBuf>) -> Self {
        let mut memory = Self {
            folder: Folder::new(folder.into()),
            values: BTreeMap::new(),
            known: Entries::new(),
            unsaved: BTreeSet::new(),
            warnings: Vec::new(),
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
        self.known.remove(Self::HERE);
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
        if key == Self::HERE {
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
        let mut entries = self.folder.read(&mut self.warnings)?;
        let before = entries.clone();
        let written = self.merge_into(&mut entries);
        let written = written.and_then(|()| self.folder.write(&entries));
        self.folder
            .sweep(if written.is_ok() { &entries } else { &before });
        written?;
        for key in mem::take(&mut self.unsaved) {
            match entries.remove(&key) {
                Some(ours) if self.values.contains_key(&key) => self.known.insert(key, ours),
                _ => self.known.remove(&key),
            };
        }
        Ok(())
    }

    fn merge_into(&self, entries: &mut Entries) -> Result<()> {
        for key in &self.unsaved {
            match self.recall(key) {
                Some(long) if long.len() > LONGEST_IN_LINE => {
                    entries.insert(key.clone(), self.folder.put_apart(long)?)
                }
                Some(short) => entries.insert(key.clone(), Stored::InLine(short.to_owned())),
                None if entries.get(key) == self.known.get(key) => entries.remove(key),
                // Another copy has put its own value there, which is not ours to forget.
                None => None,
            };
        }
        Ok(())
    }

    /// What the user should be told, such as that a damaged file was set aside. The list only grows.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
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
