//! The program as text, with a cursor on one of its lines.

use super::syntax;
use crate::basic::lines;
use crate::basic::listing::spell_line;
use crate::screen::{Area, Attr, Cell, Color, Screen};
use crate::shell::{Scroll, Scroller, theme};

/// The columns for a line's number and the cursor.
const MARGIN: i32 = 5;
/// The last column is the scroll bar's.
const WIDTH: usize = (Screen::COLUMNS - MARGIN - 1) as usize;

struct Row {
    /// Which line it is part of.
    line: usize,
    is_first: bool,
    cells: Vec<(char, Color)>,
}

pub(super) struct Listing {
    lines: Vec<(u16, String)>,
    rows: Vec<Row>,
    cursor: usize,
    scroller: Scroller,
    /// The player has moved the cursor, so Enter and Delete act on its line.
    pub(super) is_picked: bool,
}

impl Default for Listing {
    fn default() -> Self {
        Self {
            lines: Vec::new(),
            rows: Vec::new(),
            cursor: 0,
            scroller: Scroller::new(Area::SCREEN, 0),
            is_picked: false,
        }
    }
}

impl Listing {
    /// The cursor goes to this line or the next, or else it stays on the line that it is on.
    pub(super) fn show(&mut self, program: &[u8], number: Option<u16>) {
        let number = number.or(self.number()).unwrap_or(0);
        self.lines = lines(program)
            .map(|(number, text)| (number, spell_line(text).trim_start().to_owned()))
            .collect();
        self.rows.clear();
        for (line, (_, text)) in self.lines.iter().enumerate() {
            let text: Vec<char> = text.chars().collect();
            let cells: Vec<(char, Color)> = syntax::coloured(&text).collect();
            let rows = wrapped(&cells).into_iter().enumerate();
            self.rows.extend(rows.map(|(at, cells)| Row {
                line,
                is_first: at == 0,
                cells: cells.to_vec(),
            }));
        }
        let above = self.lines.iter().take_while(|line| line.0 < number).count();
        (self.cursor, self.is_picked) = (above.min(self.lines.len().saturating_sub(1)), false);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn number(&self) -> Option<u16> {
        Some(self.lines.get(self.cursor)?.0)
    }

    /// The cursor's line, as it would be typed.
    pub(super) fn text(&self) -> Option<String> {
        let (number, text) = self.lines.get(self.cursor)?;
        Some(format!("{number} {text}"))
    }

    pub(super) fn pick(&mut self, lines_down: isize) {
        let last = self.lines.len().saturating_sub(1);
        self.cursor = self.cursor.saturating_add_signed(lines_down).min(last);
        self.is_picked = !self.is_empty();
    }

    /// Whether the last line is picked, or there is none.
    pub(super) fn is_at_end(&self) -> bool {
        self.is_empty() || self.is_picked && self.cursor + 1 == self.lines.len()
    }

    /// The area shrinks as the line that is being typed grows.
    fn seen_in(&self, area: Area) -> Scroller {
        self.scroller.refitted(area, self.rows.len())
    }

    /// Says whether the line was picked already.
    pub(super) fn click(&mut self, cell: Cell, area: Area) -> bool {
        self.scroller = self.seen_in(area);
        let line = self.scroller.click(cell).map(|row| self.rows[row].line);
        let was_picked = self.is_picked && line == Some(self.cursor);
        (self.cursor, self.is_picked) = (line.unwrap_or(self.cursor), line.is_some());
        was_picked
    }

    /// Takes the cursor along, if it would go out of sight.
    pub(super) fn scroll(&mut self, by: Scroll, area: Area) {
        self.scroller = self.seen_in(area);
        self.scroller.scroll(by);
        let shown = self.scroller.lines().map(|(row, _)| &self.rows[row]);
        let lines: Vec<usize> = shown
            .filter(|row| row.is_first)
            .map(|row| row.line)
            .collect();
        if let Some((&first, &last)) = lines.first().zip(lines.last()) {
            self.cursor = self.cursor.clamp(first, last);
        }
    }

    /// Scrolls as little as will show the cursor's line.
    pub(super) fn follow_cursor(&mut self, area: Area) {
        self.scroller = self.seen_in(area);
        let end = self.rows.partition_point(|row| row.line <= self.cursor);
        self.scroller.select(end.saturating_sub(1));
        self.scroller
            .select(self.rows.partition_point(|row| row.line < self.cursor));
    }

    pub(super) fn draw(&self, screen: &mut Screen, area: Area) {
        let scroller = self.seen_in(area);
        for (at, line) in scroller.lines() {
            let row = &self.rows[at];
            let has_cursor = row.line == self.cursor;
            let is_picked = has_cursor && self.is_picked;
            let attr = if is_picked {
                theme::SELECTED
            } else {
                Attr::default()
            };
            screen.fill(line, attr);
            if row.is_first {
                let sign = if has_cursor { '>' } else { ' ' };
                screen.print(
                    line.at(0, 0),
                    &format!("{:4}{sign}", self.lines[row.line].0),
                    attr,
                );
            }
            for (&(c, ink), column) in row.cells.iter().zip(MARGIN..) {
                let ink = if is_picked { attr.ink() } else { ink };
                screen.put(line.at(column, 0), c, attr.with_ink(ink));
            }
        }
        scroller.draw_bar(screen, Attr::default().with_ink(Color::Blue));
    }
}

/// Breaks a line after its spaces, and keeps them all, since those in a string count.
fn wrapped(mut cells: &[(char, Color)]) -> Vec<&[(char, Color)]> {
    let mut rows = Vec::new();
    while cells.len() > WIDTH {
        let space = cells[..WIDTH].iter().rposition(|&(c, _)| c == ' ');
        let length = space
            .filter(|&at| at > WIDTH / 2)
            .map_or(WIDTH, |at| at + 1);
        rows.extend(cells.split_off(..length));
    }
    rows.push(cells);
    rows
}
