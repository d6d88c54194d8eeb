//! A small editor of several lines. The text is one list of characters, line feeds included, so
//! typing, breaking a line and joining two are all the same edit.

use crate::shell::{self, Field, Scroll, Scroller, theme};
use crate::{Area, Attr, Cell, Color, Key, Screen};

/// The input is solved afresh at every key, so it has to stay small.
const LONGEST: usize = 4_000;
/// The columns of line numbers.
const GUTTER: i32 = 3;
const NUMBERS: Attr = Attr::new(Color::Blue, Color::White);

#[derive(Clone, Copy)]
pub(super) enum Edit {
    /// One that a [`Field`] takes.
    Key(Key),
    NewLine,
    /// Moves the cursor as far as the text would scroll.
    Leap(Scroll),
    /// Puts the cursor at a cell of the editor.
    Point(Cell),
}

pub(super) struct Editor {
    field: Field,
    /// Its selected row is the cursor's.
    scroller: Scroller,
}

impl Editor {
    pub(super) fn new(area: Area, text: &str) -> Self {
        let mut editor = Self {
            field: Field::new(text.trim_end(), LONGEST),
            scroller: Scroller::new(area, 0),
        };
        editor.field.move_to(0);
        editor.follow_cursor();
        editor
    }

    /// The text as a file would hold it.
    pub(super) fn text(&self) -> String {
        self.field.text() + "\n"
    }

    pub(super) fn is_on_last_line(&self) -> bool {
        self.place().0 + 1 == self.lines().count()
    }

    /// Says whether there was room.
    pub(super) fn insert(&mut self, text: &str) -> bool {
        let has_room = self.field.insert(text);
        self.follow_cursor();
        has_room
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        let ((line, column), area) = (self.place(), self.scroller.area());
        match edit {
            Edit::Key(key) => self.field.key(key),
            Edit::NewLine => _ = self.field.insert("\n"),
            Edit::Leap(by) => {
                let line = line.saturating_add_signed(by.lines(area.height));
                self.field.move_to(self.index(line, column));
            }
            Edit::Point(cell) => {
                let has_bar = self.lines().count() > area.height as usize;
                let line = match self.scroller.click(cell) {
                    Some(line) => line,
                    None if has_bar => self.scroller.selected(),
                    None => usize::MAX,
                };
                let column = (cell.column - area.column - GUTTER).max(0) as usize;
                self.field.move_to(self.index(line, self.left() + column));
            }
        }
        self.follow_cursor();
    }

    fn follow_cursor(&mut self) {
        self.scroller = self
            .scroller
            .refitted(self.scroller.area(), self.lines().count());
        self.scroller.select(self.place().0);
    }

    /// Leaves the cursor where it is. The next edit brings it back into view.
    pub(super) fn scroll(&mut self, by: Scroll) {
        self.scroller.scroll(by);
    }

    /// The columns of text, between the gutter and the scroll bar.
    fn width(&self) -> usize {
        (self.scroller.area().width - GUTTER - 1) as usize
    }

    /// The first column in view.
    fn left(&self) -> usize {
        (self.place().1 + 1).saturating_sub(self.width())
    }

    fn lines(&self) -> impl Iterator<Item = &[char]> {
        self.field.chars().split(|&c| c == '\n')
    }

    /// The cursor's line and column.
    fn place(&self) -> (usize, usize) {
        let before = self.field.chars()[..self.field.cursor()].split(|&c| c == '\n');
        before
            .map(<[char]>::len)
            .enumerate()
            .last()
            .unwrap_or((0, 0))
    }

    /// The place in the text that is nearest to a line and column.
    fn index(&self, line: usize, column: usize) -> usize {
        let start: usize = self.lines().take(line).map(|line| line.len() + 1).sum();
        start
            + self
                .lines()
                .nth(line)
                .map_or(0, |line| column.min(line.len()))
    }

    /// `fault` is a line to mark, counted from 1.
    pub(super) fn draw(&self, screen: &mut Screen, active: bool, fault: Option<usize>) {
        let (area, (cursor_line, cursor_column)) = (self.scroller.area(), self.place());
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
        let lines: Vec<&[char]> = self.lines().collect();
        for (at, row) in self.scroller.lines() {
            // Input that ends too soon is at fault on a line that is not there yet.
            let is_fault = fault.is_some_and(|fault| fault.min(lines.len()) == at + 1);
            let label = format!("{:2}▕", (at + 1) % 100);
            screen.print(
                row.at(0, 0),
                &label,
                if is_fault { theme::ALARM } else { NUMBERS },
            );
            let shown = String::from_iter(lines[at].get(self.left()..).unwrap_or_default());
            screen.print(
                row.at(GUTTER, 0),
                &shell::fitted(&shown, self.width() as i32 + 1),
                paper,
            );
            if active && at == cursor_line {
                screen.set_attr(
                    row.at(GUTTER + (cursor_column - self.left()) as i32, 0),
                    theme::CURSOR,
                );
            }
        }
        self.scroller.draw_bar(screen, NUMBERS);
    }
}
