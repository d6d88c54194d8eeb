//! The line that is being typed, and those that were typed before it.

use super::syntax;
use crate::basic::Keyword;
use crate::input::Key;
use crate::screen::{Area, Attr, Cell, Color, Screen};

const COLUMNS: usize = Screen::COLUMNS as usize;
/// Far more than a Spectrum's editor takes, which is a screenful.
const LONGEST: usize = 4000;
const MOST_REMEMBERED: usize = 200;
const CURSOR: Attr = Attr::new(Color::White, Color::Blue).bright().flashing();
const MISTAKE: Attr = Attr::new(Color::White, Color::Red).bright().flashing();

#[derive(Default)]
pub(super) struct Line {
    text: Vec<char>,
    cursor: usize,
    /// The cursor is on a mistake.
    is_marked: bool,
    /// The oldest first.
    history: Vec<String>,
    /// Which of those is on show, and what had been typed before it.
    recalled: Option<(usize, String)>,
}

impl Line {
    pub(super) fn text(&self) -> String {
        self.text.iter().collect()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn is_recalled(&self) -> bool {
        self.recalled.is_some()
    }

    /// What was there goes into the history, so nothing typed is lost.
    pub(super) fn replace(&mut self, text: &str) {
        let old = self.text();
        if !old.trim().is_empty() {
            self.history.retain(|line| *line != old);
            self.history.push(old);
            self.history
                .drain(..self.history.len().saturating_sub(MOST_REMEMBERED));
        }
        self.recalled = None;
        self.show(text);
    }

    fn show(&mut self, text: &str) {
        self.text = text.chars().collect();
        (self.cursor, self.is_marked) = (self.text.len(), false);
    }

    pub(super) fn mark_mistake(&mut self, at: usize) {
        (self.cursor, self.is_marked) = (at.min(self.text.len()), true);
    }

    pub(super) fn key(&mut self, key: Key) {
        let length = self.text.len();
        self.is_marked = false;
        match key {
            Key::Char(' ') if self.is_empty() => {}
            Key::Char(c) if length < LONGEST && !c.is_control() => {
                self.text.insert(self.cursor, c);
                (self.cursor, self.recalled) = (self.cursor + 1, None);
            }
            Key::Backspace if self.cursor > 0 => {
                (self.cursor, self.recalled) = (self.cursor - 1, None);
                self.text.remove(self.cursor);
            }
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.cursor = length.min(self.cursor + 1),
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = length,
            Key::Up if !self.is_recalled() && self.cursor >= COLUMNS => self.cursor -= COLUMNS,
            Key::Down if !self.is_recalled() => self.cursor = length.min(self.cursor + COLUMNS),
            Key::Up | Key::Down => self.recall(key == Key::Up),
            _ => {}
        }
    }

    /// Shows the next line of the history that starts with what has been typed.
    fn recall(&mut self, is_older: bool) {
        let (at, typed) = self
            .recalled
            .clone()
            .unwrap_or((self.history.len(), self.text()));
        let fits = |&at: &usize| {
            self.history[at]
                .to_lowercase()
                .starts_with(&typed.to_lowercase())
        };
        let found = match is_older {
            true => (0..at).rev().find(fits),
            false => (at + 1..self.history.len()).find(fits),
        };
        if found.is_some() || !is_older {
            self.show(&found.map_or(&typed, |at| &self.history[at]).clone());
            self.recalled = found.map(|at| (at, typed));
        }
    }

    pub(super) fn last_keyword(&self) -> Option<Keyword> {
        syntax::keywords(&self.text[..self.cursor]).next_back()
    }

    pub(super) fn rows(&self) -> i32 {
        (self.text.len() / COLUMNS + 1) as i32
    }

    /// The characters that are scrolled out of the top, so that the cursor is in the area.
    fn hidden(&self, area: Area) -> usize {
        (self.cursor / COLUMNS + 1).saturating_sub(area.height as usize) * COLUMNS
    }

    pub(super) fn click(&mut self, cell: Cell, area: Area) {
        if let Some(at) = area.cells().position(|it| it == cell) {
            self.cursor = self.text.len().min(self.hidden(area) + at);
            self.is_marked = false;
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen, area: Area) {
        let blanks = std::iter::repeat((' ', Color::Black));
        let characters = syntax::coloured(&self.text).chain(blanks).enumerate();
        for (cell, (at, (c, ink))) in area.cells().zip(characters.skip(self.hidden(area))) {
            match (at == self.cursor, self.is_marked) {
                (false, _) => screen.put(cell, c, Attr::new(ink, Color::White).bright()),
                (true, false) => screen.put(cell, c, CURSOR),
                (true, true) => screen.put(cell, if c == ' ' { '?' } else { c }, MISTAKE),
            }
        }
    }
}
