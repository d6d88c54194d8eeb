//! What the machine remembers, and how much of it the run has read.
//!
//! A recording must hold whatever reached the screen from the memory, and nothing else of it.

use std::cell::RefCell;
use std::collections::BTreeMap;

/// The working folder, which the host gives.
pub(crate) const HERE: &str = "here";
/// The host sets it to `yes` while it cannot keep the memory for a later run.
pub(crate) const FORGETFUL: &str = "forgetful";
/// A key that starts so is a piece of work, and belongs to the copy of the computer that wrote it.
pub(crate) const UNSAVED: &str = "unsaved.";

#[derive(Default)]
pub(crate) struct Remembered {
    values: BTreeMap<String, String>,
    /// The keys whose first values are yet to be read, and whether each is known to be there.
    unread: RefCell<BTreeMap<String, bool>>,
    newly_read: RefCell<Vec<(String, String)>>,
}

impl Remembered {
    /// It does not count as reading, so nothing that it gives may reach the screen.
    pub(crate) fn peek<'a>(&'a self, start: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let from = self.values.range(start.to_owned()..);
        let all = from.take_while(move |(key, _)| key.starts_with(start));
        all.map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The same, for one key.
    pub(crate) fn peek_at(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    pub(crate) fn holds(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    pub(super) fn read(&self, key: &str) -> Option<&str> {
        let value = self.values.get(key)?;
        if let Some((key, _)) = self.unread.borrow_mut().remove_entry(key) {
            self.newly_read.borrow_mut().push((key, value.clone()));
        }
        Some(value)
    }

    /// The first lines of a value, with their ends. The rest stays unread.
    pub(crate) fn head(&self, key: &str, lines: usize) -> Option<&str> {
        let value = self.values.get(key)?;
        let head = &value[..value.split_inclusive('\n').take(lines).map(str::len).sum()];
        if let Some(is_known) = self.unread.borrow_mut().get_mut(key) {
            *is_known = true;
            (self.newly_read.borrow_mut()).push((key.to_owned(), head.to_owned()));
        }
        Some(head)
    }

    /// The keys that start so. Their values stay unread.
    pub(crate) fn keys<'a>(&'a self, start: &str) -> impl Iterator<Item = &'a str> {
        self.peek(start).map(|(key, _)| {
            if let Some(is_known @ false) = self.unread.borrow_mut().get_mut(key) {
                *is_known = true;
                (self.newly_read.borrow_mut()).push((key.to_owned(), String::new()));
            }
            key
        })
    }

    /// Says whether that was a change.
    pub(super) fn set(&mut self, key: &str, value: Option<&str>) -> bool {
        self.unread.get_mut().remove(key);
        let is_change = self.values.get(key).map(String::as_str) != value;
        match value {
            Some(value) if is_change => self.values.insert(key.to_owned(), value.to_owned()),
            Some(_) => None,
            None => self.values.remove(key),
        };
        is_change
    }

    /// From now on, what is read of the present values is noted.
    pub(crate) fn note_reads(&self) {
        let keys = self.values.keys().map(|key| (key.clone(), false));
        self.unread.replace(keys.collect());
    }

    pub(crate) fn take_reads(&self) -> Vec<(String, String)> {
        self.newly_read.take()
    }
}
