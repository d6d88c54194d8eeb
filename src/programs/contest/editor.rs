//! A small editor of several lines. The text is one list of characters, line feeds included, so
//! typing, breaking a line and joining two are all the same edit.

use super::text_view::Scroll;
use crate::ui::theme;
use crate::{Area, Attr, Cell, Color, Screen};

/// The input is solved afresh at every key, so it has to stay small.
const LONGEST: usize = 4_000;
/// The columns of line numbers.
const GUTTER: i32 = 3;
const NUMBERS: Attr = Attr::new(Color::Blue, Color::White);
const FAULT: Attr = Attr::new(Color::White, Color::Red).bright();
const CURSOR: Attr = Attr::new(Color::White, Color::Blue).bright().flashing();

#[derive(Clone, Copy)]
pub(super) enum Edit {
    Insert(char),
    Erase,
    /// Moves the cursor by a column or by a line.
    Move((i32, i32)),
    /// Moves the cursor as far as the text would scroll.
    Leap(Scroll),
    ToLineStart,
    ToLineEnd,
    /// Puts the cursor at a cell of the editor.
    Point(Cell),
}

pub(super) struct Editor {
    area: Area,
    text: Vec<char>,
    cursor: usize,
    /// The first line and column in view.
    top: usize,
    left: usize,
}

impl Editor {
    pub(super) fn new(area: Area, text: &str) -> Self {
        let text: Vec<char> = text.trim_end().chars().collect();
        Self {
            area,
            text,
            cursor: 0,
            top: 0,
            left: 0,
        }
    }

    /// The text as a file would hold it.
    pub(super) fn text(&self) -> String {
        self.text.iter().chain(&['\n']).collect()
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        let (line, column) = self.place();
        match edit {
            Edit::Insert(c) => self.insert(c),
            Edit::Erase if self.cursor == 0 => {}
            Edit::Erase => {
                self.cursor -= 1;
                self.text.remove(self.cursor);
            }
            Edit::Move((-1, _)) => self.cursor = self.cursor.saturating_sub(1),
            Edit::Move((1, _)) => self.cursor = self.text.len().min(self.cursor + 1),
            Edit::Move((_, -1)) if line == 0 => self.cursor = 0,
            Edit::Move((_, -1)) => self.cursor = self.index(line - 1, column),
            Edit::Move(_) => self.cursor = self.index(line + 1, column),
            Edit::Leap(scroll) => {
                let line = line.saturating_add_signed(scroll.lines(self.area));
                self.cursor = self.index(line, column);
            }
            Edit::ToLineStart => self.cursor = self.index(line, 0),
            Edit::ToLineEnd => self.cursor = self.index(line, usize::MAX),
            Edit::Point(cell) => {
                let line = self.top + (cell.row - self.area.row) as usize;
                let column = (cell.column - self.area.column - GUTTER).max(0) as usize;
                self.cursor = self.index(line, self.left + column);
            }
        }
        let (line, column) = self.place();
        let (width, height) = (
            (self.area.width - GUTTER) as usize,
            self.area.height as usize,
        );
        self.top = self.top.clamp((line + 1).saturating_sub(height), line);
        self.left = (column + 1).saturating_sub(width);
    }

    /// Leaves the cursor where it is. The next edit brings it back into view.
    pub(super) fn scroll(&mut self, scroll: Scroll) {
        let last_top = self
            .lines()
            .count()
            .saturating_sub(self.area.height as usize);
        let top = self.top.saturating_add_signed(scroll.lines(self.area));
        self.top = top.min(last_top.max(self.top));
    }

    fn insert(&mut self, c: char) {
        if self.text.len() < LONGEST {
            self.text.insert(self.cursor, c);
            self.cursor += 1;
        }
    }

    fn lines(&self) -> impl Iterator<Item = &[char]> {
        self.text.split(|&c| c == '\n')
    }

    /// The cursor's line and column.
    fn place(&self) -> (usize, usize) {
        let before = self.text[..self.cursor].split(|&c| c == '\n');
        before
            .map(<[char]>::len)
            .enumerate()
            .last()
            .unwrap_or((0, 0))
    }

    /// The place in the text that is nearest to a line and column.
    fn index(&self, line: usize, column: usize) -> usize {
        let start: usize = self.lines().take(line).map(|line| line.len() + 1).sum();
        let found = self.lines().nth(line);
        found.map_or(self.text.len(), |line| start + column.min(line.len()))
    }

    /// `fault` is a line to mark, counted from 1.
    pub(super) fn draw(&self, screen: &mut Screen, active: bool, fault: Option<usize>) {
        let (area, width) = (self.area, self.area.width - GUTTER);
        let paper = if active {
            theme::PANEL
        } else {
            Attr::default()
        };
        screen.fill(area, paper);
        screen.fill(
            Area {
                width: GUTTER,
                ..area
            },
            NUMBERS,
        );
        let count = self.lines().count();
        let lines = self.lines().zip(1..).skip(self.top);
        for ((line, number), row) in lines.zip(0..area.height) {
            // Input that ends too soon is at fault on a line that is not there yet.
            let is_fault = fault.is_some_and(|fault| fault.min(count) == number);
            let goes_on = row == area.height - 1 && number < count;
            let label = format!("{:2}{}", number % 100, if goes_on { '▼' } else { '▕' });
            screen.print(
                area.at(0, row),
                &label,
                if is_fault { FAULT } else { NUMBERS },
            );
            let shown = line.get(self.left..).unwrap_or_default();
            for (&c, column) in shown.iter().zip(0..width) {
                screen.put(area.at(GUTTER + column, row), c, paper);
            }
            if shown.len() > width as usize && !active {
                screen.put(area.at(area.width - 1, row), '…', NUMBERS);
            }
        }
        let (line, column) = self.place();
        if active && (self.top..self.top + area.height as usize).contains(&line) {
            let (row, column) = ((line - self.top) as i32, (column - self.left) as i32);
            screen.set_attr(area.at(GUTTER + column, row), CURSOR);
        }
    }
}
