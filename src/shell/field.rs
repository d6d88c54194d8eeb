//! Text that is being typed, and its cursor.

use crate::input::Key;

pub(crate) struct Field {
    chars: Vec<char>,
    cursor: usize,
    longest: usize,
}

impl Field {
    /// The cursor is at its end.
    pub(crate) fn new(text: &str, longest: usize) -> Self {
        let chars: Vec<char> = text.chars().collect();
        Self {
            cursor: chars.len(),
            chars,
            longest,
        }
    }

    pub(crate) fn set(&mut self, text: &str) {
        *self = Self::new(text, self.longest);
    }

    pub(crate) fn text(&self) -> String {
        self.chars.iter().collect()
    }

    pub(crate) fn chars(&self) -> &[char] {
        &self.chars
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    /// Puts the cursor before this character, or else at the end.
    pub(crate) fn move_to(&mut self, at: usize) {
        self.cursor = at.min(self.chars.len());
    }

    /// Inserts all of a text at the cursor, or none of it. Says whether there was room.
    pub(crate) fn insert(&mut self, text: &str) -> bool {
        let count = text.chars().count();
        let has_room = self.chars.len() + count <= self.longest;
        if has_room {
            self.chars.splice(self.cursor..self.cursor, text.chars());
            self.cursor += count;
        }
        has_room
    }

    /// Whether [`key`](Self::key) does anything with it.
    pub(crate) fn takes(key: Key) -> bool {
        use Key::{Backspace, Char, Delete, End, Home, Left, Right};
        matches!(
            key,
            Char(_) | Backspace | Delete | Left | Right | Home | End
        )
    }

    /// Home and End keep to the cursor's line.
    pub(crate) fn key(&mut self, key: Key) {
        let (before, after) = self.chars.split_at(self.cursor);
        let is_in_line = |&&c: &&char| c != '\n';
        match key {
            Key::Char(c) if !c.is_control() => _ = self.insert(c.encode_utf8(&mut [0; 4])),
            Key::Backspace if !before.is_empty() => {
                self.cursor -= 1;
                self.chars.remove(self.cursor);
            }
            Key::Delete if !after.is_empty() => _ = self.chars.remove(self.cursor),
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.move_to(self.cursor + 1),
            Key::Home => self.cursor -= before.iter().rev().take_while(is_in_line).count(),
            Key::End => self.cursor += after.iter().take_while(is_in_line).count(),
            _ => {}
        }
    }
}
