//! The plain form of a maze: a 0/1 matrix, or micromouse text for thin walls.
//!
//! It is what `maze generate` prints, and what the editor saved up to release 1.1.0. A text in
//! exactly this form is read with no guessing.

use std::fmt::{self, Formatter};

use super::lines::Lines;
use super::{FLOOR, Heading, Maze, Moves, Pos, WALL, check_size, reserve};
use crate::Result;

/// Above a matrix, this gives a move rule other than `8`.
const MOVES_LINE: &str = "moves:";

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.has_thin_walls() {
            self.write_thin(f)
        } else {
            self.write_matrix(f)
        }
    }
}

impl Maze {
    fn write_matrix(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.moves != Moves::Eight {
            writeln!(f, "{MOVES_LINE} {}", self.moves.name())?;
        }
        let usual_ends = !is_marked(self);
        let mut line = String::new();
        for row in 1..=self.height {
            line.clear();
            for pos in (1..=self.width).map(|column| Pos::new(column, row)) {
                let bit = if self.is_wall(pos) { "1" } else { "0" };
                line += if usual_ends {
                    bit
                } else {
                    self.end_mark(pos).unwrap_or(bit)
                };
                line.push(' ');
            }
            // With no separator at all, a lone `SG` would be read as two packed cells.
            writeln!(
                f,
                "{}{}",
                line.trim_end(),
                if line == "SG " { "," } else { "" }
            )?;
        }
        Ok(())
    }

    fn write_thin(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}o", "o---".repeat(self.width as usize))?;
        for row in 1..=self.height {
            let cells = (1..=self.width).map(|column| Pos::new(column, row));
            for pos in cells.clone() {
                let wall = if self.is_shut(pos, Heading::West) {
                    '|'
                } else {
                    ' '
                };
                write!(f, "{wall} {:2}", self.end_mark(pos).unwrap_or(""))?;
            }
            writeln!(f, "|")?;
            for pos in cells {
                f.write_str(if self.is_shut(pos, Heading::South) {
                    "o---"
                } else {
                    "o   "
                })?;
            }
            writeln!(f, "o")?;
        }
        Ok(())
    }

    fn end_mark(&self, pos: Pos) -> Option<&'static str> {
        match (pos == self.start, self.is_goal(pos)) {
            (true, true) => Some("SG"),
            (true, false) => Some("S"),
            (false, true) => Some("G"),
            (false, false) => None,
        }
    }
}

/// Whether every whole line of a file's head could be in the plain form.
pub(super) fn recognises(head: &[u8]) -> bool {
    let whole = head
        .iter()
        .rposition(|&byte| byte == b'\n')
        .map_or(head, |end| &head[..end]);
    let mut lines = whole
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
        .peekable();
    if lines.peek().is_some_and(|top| is_posts(top)) {
        return lines.all(|line| is_posts(line) || is_thin_row(line));
    }
    lines.next_if(|line| stated_rule(line).is_some());
    let mut matrix = Matrix::default();
    lines.all(|line| matrix.push(line).unwrap_or(false)) && matrix.height > 0
}

/// The maze, or else the text of the lines before the last one read, for another reader.
pub(super) fn read(lines: &mut Lines<'_>) -> Result<Result<Maze, Vec<u8>>> {
    let first = lines.next_bytes()?.unwrap_or_default();
    let (is_thin, rule) = (is_posts(first), stated_rule(first));
    if rule.is_none() {
        lines.put_back();
    }
    if is_thin {
        return read_thin(lines);
    }
    let mut matrix = Matrix {
        rule,
        ..Matrix::default()
    };
    while let Some(line) = lines.next_bytes()? {
        if !matrix
            .push(line)
            .map_err(|error| error.at_line(lines.number()))?
        {
            return matrix.text().map(Err);
        }
    }
    matrix.finish()
}

/// Whether its ends are written as `S` and `G`. A matrix leaves them out of its corners.
pub(super) fn is_marked(maze: &Maze) -> bool {
    let corner = Pos::new(maze.width, maze.height);
    maze.has_thin_walls() || maze.start != Pos::new(1, 1) || maze.goals != [corner]
}

/// Whether its walls look like the rooms and corridors of somebody else's maze, in which 0 is the
/// wall: a ring of 0 with two gaps at most, and a 1 or an end in each room.
pub(super) fn may_be_negative(maze: &Maze) -> bool {
    let is_room = |pos: &Pos| pos.column.is_multiple_of(2) && pos.row.is_multiple_of(2);
    let is_end = |pos: Pos| pos == maze.start || maze.is_goal(pos);
    let rim = || Pos::edge(maze.width, maze.height);
    let is_placed = |end: &Pos| is_room(end) || rim().any(|pos| pos == *end);
    maze.width.min(maze.height) > 6
        && rim().filter(|&pos| maze.is_wall(pos)).count() <= 2
        && [maze.start, maze.goals[0]].iter().all(is_placed)
        && maze
            .positions()
            .filter(is_room)
            .all(|pos| maze.is_wall(pos) || is_end(pos))
}

pub(super) fn stated_rule(line: &[u8]) -> Option<Moves> {
    let name = str::from_utf8(line).ok()?.strip_prefix(MOVES_LINE)?;
    name.trim().parse().ok()
}

/// The cells that are marked `S`, and those that are marked `G`.
#[derive(Default)]
struct Marks(Vec<Pos>, Vec<Pos>);

impl Marks {
    fn add(&mut self, mark: &[u8], pos: Pos) {
        self.0.extend(mark.contains(&b'S').then_some(pos));
        self.1.extend(mark.contains(&b'G').then_some(pos));
    }

    fn are_whole(&self) -> bool {
        self.0.len() == 1 && !self.1.is_empty()
    }
}

#[derive(Default)]
struct Matrix {
    rule: Option<Moves>,
    width: usize,
    height: u32,
    /// As a [`Maze`] has them, but for the last row of the ring.
    cells: Vec<u8>,
    marks: Marks,
}

impl Matrix {
    /// Adds a row, if the line is one.
    fn push(&mut self, line: &[u8]) -> Result<bool> {
        let line = if line == b"SG," { b"SG" } else { line };
        let width = line.len().div_ceil(2);
        // With no branch to a cell, this is checked and copied many cells at a time.
        let (pairs, last) = line.as_chunks::<2>();
        let strays = pairs.iter().fold(0, |all, &pair| {
            all | (u16::from_le_bytes(pair) & !1) ^ 0x2030
        });
        let is_bits = strays == 0 && matches!(last, b"0" | b"1");
        let fields = || line.split(|&byte| byte == b' ');
        let is_cell = |field: &[u8]| matches!(field, b"0" | b"1" | b"S" | b"G" | b"SG");
        let width = if is_bits { width } else { fields().count() };
        if !is_bits && !fields().all(is_cell) || self.height > 0 && width != self.width {
            return Ok(false);
        }
        check_size(width, self.height as usize + 1)?;
        reserve(&mut self.cells, 2 * (width + 2))?;
        if self.height == 0 {
            self.cells.resize(width + 2, WALL);
        }
        (self.width, self.height) = (width, self.height + 1);
        self.cells.push(WALL);
        if is_bits {
            self.cells
                .extend(pairs.iter().map(|&pair| u16::from_le_bytes(pair) as u8 & 1));
            self.cells.push(last[0] & 1);
        } else {
            for (field, column) in fields().zip(1..) {
                self.cells.push(if field == b"1" { WALL } else { FLOOR });
                self.marks.add(field, Pos::new(column, self.height));
            }
        }
        self.cells.push(WALL);
        Ok(true)
    }

    fn finish(mut self) -> Result<Result<Maze, Vec<u8>>> {
        let (stride, corner) = (self.width + 2, Pos::new(self.width as u32, self.height));
        let is_free = |pos: Pos| self.cells.get(pos.index(stride)) == Some(&FLOOR);
        let is_unmarked = self.marks.0.is_empty() && self.marks.1.is_empty();
        if is_unmarked && is_free(Pos::new(1, 1)) && is_free(corner) {
            self.marks = Marks(vec![Pos::new(1, 1)], vec![corner]);
        } else if !self.marks.are_whole() {
            return self.text().map(Err);
        }
        reserve(&mut self.cells, stride)?;
        self.cells.resize(self.cells.len() + stride, WALL);
        let mut maze = Maze::from_cells(corner.column, corner.row, self.cells);
        maze.place_ends(self.marks.0[0], self.marks.1);
        maze.set_rule(self.rule.unwrap_or(Moves::Eight));
        Ok(Ok(maze))
    }

    /// The lines that were pushed.
    fn text(&self) -> Result<Vec<u8>> {
        let rule = self.rule.map(|rule| format!("{MOVES_LINE} {rule}\n"));
        let mut text = rule.unwrap_or_default().into_bytes();
        reserve(&mut text, 2 * self.cells.len() + self.marks.0.len())?;
        let (mut starts, mut goals) = (
            self.marks.0.iter().peekable(),
            self.marks.1.iter().peekable(),
        );
        for (cells, row) in self.cells.chunks(self.width + 2).zip(0..).skip(1) {
            for (cell, column) in cells[1..=self.width].iter().zip(1..) {
                let (pos, length) = (Pos::new(column, row), text.len());
                text.extend(starts.next_if_eq(&&pos).map(|_| b'S'));
                text.extend(goals.next_if_eq(&&pos).map(|_| b'G'));
                text.extend((text.len() == length).then_some(b'0' + cell));
                text.push(if column as usize == self.width {
                    b'\n'
                } else {
                    b' '
                });
            }
        }
        Ok(text)
    }
}

fn is_posts(line: &[u8]) -> bool {
    let (sides, last) = line.as_chunks::<4>();
    !sides.is_empty() && last == b"o" && sides.iter().all(|it| matches!(it, b"o---" | b"o   "))
}

fn is_thin_row(line: &[u8]) -> bool {
    let (cells, last) = line.as_chunks::<4>();
    let is_cell = |cell: &[u8; 4]| {
        b"| ".contains(&cell[0]) && matches!(&cell[1..], b"   " | b" S " | b" G " | b" SG")
    };
    line.starts_with(b"|") && last == b"|" && cells.iter().all(is_cell)
}

fn read_thin(lines: &mut Lines<'_>) -> Result<Result<Maze, Vec<u8>>> {
    let (mut text, mut stride, mut count) = (Vec::new(), 0, 0);
    while let Some(line) = lines.next_bytes()? {
        let is_in_form = [is_posts, is_thin_row][count % 2];
        if !is_in_form(line) || count > 0 && line.len() + 1 != stride {
            return Ok(Err(text));
        }
        (stride, count) = (line.len() + 1, count + 1);
        check_size(stride / 4, count.div_ceil(2).max(2) - 1)?;
        reserve(&mut text, stride)?;
        text.extend(line.iter().chain(b"\n"));
    }
    if count < 3 || count % 2 == 0 {
        return Ok(Err(text));
    }
    let mut maze = Maze::without_ends(stride as u32 / 4, count as u32 / 2, FLOOR)?;
    let mut marks = Marks::default();
    maze.make_thin()?;
    for pos in maze.positions() {
        let at = (2 * pos.row as usize - 1) * stride + 4 * (pos.column as usize - 1);
        maze.set_fence(pos, Heading::West, text[at] == b'|');
        maze.set_fence(pos, Heading::South, text[at + stride + 1] == b'-');
        marks.add(&text[at..at + 4], pos);
    }
    if !marks.are_whole() {
        return Ok(Err(text));
    }
    maze.place_ends(marks.0[0], marks.1);
    Ok(Ok(maze))
}
