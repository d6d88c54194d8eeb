//! The line that is being typed, and those that were typed before it.

use super::syntax;
use crate::basic::Keyword;
use crate::input::Key;
use crate::screen::{Area, Attr, Cell, Color, Screen};
use crate::shell::{Field, theme};

const COLUMNS: usize = Screen::COLUMNS as usize;
/// Far more than a Spectrum's editor takes, which is a screenful.
const LONGEST: usize = 4000;
const MOST_REMEMBERED: usize = 200;
const MISTAKE: Attr = theme::ALARM.flashing();

pub(super) struct Line {
    field: Field,
    /// The cursor is on a mistake.
    pub(super) is_marked: bool,
    /// The oldest first.
    history: Vec<String>,
    /// Which of those is on show, and what had been typed before it.
    recalled: Option<(usize, String)>,
}

impl Default for Line {
    fn default() -> Self {
        Self {
            field: Field::new("", LONGEST),
            is_marked: false,
            history: Vec::new(),
            recalled: None,
        }
    }
}

impl Line {
    pub(super) fn text(&self) -> String {
        self.field.text()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.field.chars().is_empty()
    }

    /// Whether Down has nothing left to do in it.
    pub(super) fn is_at_foot(&self) -> bool {
        !self.is_empty() && !self.is_recalled() && self.field.cursor() == self.field.chars().len()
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
        self.field.set(text);
        self.is_marked = false;
    }

    pub(super) fn mark_mistake(&mut self, at: usize) {
        self.field.move_to(at);
        self.is_marked = true;
    }

    /// Says whether there was room.
    pub(super) fn insert(&mut self, text: &str) -> bool {
        (self.is_marked, self.recalled) = (false, None);
        self.field.insert(if self.is_empty() {
            text.trim_start()
        } else {
            text
        })
    }

    pub(super) fn key(&mut self, key: Key) {
        let cursor = self.field.cursor();
        self.is_marked = false;
        match key {
            Key::Char(' ') if self.is_empty() => {}
            Key::Up if !self.is_recalled() && cursor >= COLUMNS => {
                self.field.move_to(cursor - COLUMNS)
            }
            Key::Down if !self.is_recalled() => self.field.move_to(cursor + COLUMNS),
            Key::Up | Key::Down => self.recall(key == Key::Up),
            _ => {
                self.recalled
                    .take_if(|_| matches!(key, Key::Char(_) | Key::Backspace | Key::Delete));
                self.field.key(key);
            }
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
        let found = if is_older {
            (0..at).rev().find(fits)
        } else {
            (at + 1..self.history.len()).find(fits)
        };
        if found.is_some() || !is_older {
            self.show(&found.map_or(&typed, |at| &self.history[at]).clone());
            self.recalled = found.map(|at| (at, typed));
        }
    }

    pub(super) fn last_keyword(&self) -> Option<Keyword> {
        syntax::keywords(&self.field.chars()[..self.field.cursor()]).next_back()
    }

    pub(super) fn rows(&self) -> i32 {
        (self.field.chars().len() / COLUMNS + 1) as i32
    }

    /// The characters that are scrolled out of the top, so that the cursor is in the area.
    fn hidden(&self, area: Area) -> usize {
        (self.field.cursor() / COLUMNS + 1).saturating_sub(area.height as usize) * COLUMNS
    }

    pub(super) fn click(&mut self, cell: Cell, area: Area) {
        if let Some(at) = area.cells().position(|it| it == cell) {
            self.field.move_to(self.hidden(area) + at);
            self.is_marked = false;
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen, area: Area) {
        let blanks = std::iter::repeat((' ', Color::Black));
        let characters = syntax::coloured(self.field.chars())
            .chain(blanks)
            .enumerate();
        for (cell, (at, (c, ink))) in area.cells().zip(characters.skip(self.hidden(area))) {
            match (at == self.field.cursor(), self.is_marked) {
                (false, _) => screen.put(cell, c, Attr::new(ink, Color::White).bright()),
                (true, false) => screen.put(cell, c, theme::CURSOR),
                (true, true) => screen.put(cell, if c == ' ' { '?' } else { c }, MISTAKE),
            }
        }
    }
}
