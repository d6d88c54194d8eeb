//! Rows of signs, as the text has them: nothing here knows which of them is a wall.

use std::fmt::Display;

use super::cells::spelling;
use crate::maze::{Maze, Pos, WALL, check_size, reserve};
use crate::text::{not_utf8, quoted};
use crate::{Error, Result};

/// A kind of cell, numbered as they first appear.
pub(super) type Sign = u8;
/// A space, or an empty field.
pub(super) const BLANK: Sign = 0;

/// Rows may differ in length; past its end, a row is blank. Positions count from 1.
#[derive(Default)]
pub(super) struct Grid {
    pub(super) rows: Vec<Vec<Sign>>,
    /// The line that each row came from.
    pub(super) lines: Vec<usize>,
    /// Each sign's name and how often it is written, from the blank on.
    kinds: Vec<(String, usize)>,
    /// The signs that are one byte long, to spare most cells a search.
    by_byte: Vec<Option<Sign>>,
    /// Its cells were parted by separators.
    pub(super) is_separated: bool,
    pub(super) is_code: bool,
    /// The text beside the rows, each piece with its line.
    pub(super) notes: Vec<(usize, String)>,
}

impl Grid {
    pub(super) fn push<'a>(
        &mut self,
        cells: impl Iterator<Item = &'a str>,
        line: usize,
    ) -> Result<()> {
        let located = |error: Error| error.at_line(line);
        if self.kinds.is_empty() {
            (self.kinds, self.by_byte) = (vec![Default::default()], vec![None; 128]);
        }
        let mut row = Vec::new();
        reserve(&mut row, self.rows.last().map_or(0, Vec::len)).map_err(located)?;
        for cell in cells {
            let byte = cell.bytes().next().filter(|_| cell.len() == 1);
            let known = byte.and_then(|byte| self.by_byte[usize::from(byte)]);
            let sign = known.map_or_else(|| self.learn(cell).map_err(located), Ok)?;
            self.kinds[usize::from(sign)].1 += 1;
            row.push(sign);
        }
        // Walls that are strokes take up to five characters and two lines a cell.
        let has_strokes = ["-", "_", "─"].iter().any(|name| self.sign(name).is_some());
        let (across, down) = if has_strokes { (5, 3) } else { (1, 1) };
        let (width, height) = ((row.len() / across).max(1), self.rows.len() / down + 1);
        check_size(width, height).map_err(located)?;
        self.rows.push(row);
        self.lines.push(line);
        Ok(())
    }

    pub(super) fn note(&mut self, line: usize, text: &str) {
        self.notes
            .extend((!text.trim().is_empty()).then(|| (line, text.to_owned())));
    }

    /// The first and the last line of the rows.
    pub(super) fn span(&self) -> (usize, usize) {
        (self.lines[0], self.lines[self.lines.len() - 1])
    }

    /// A size may leave out the outer wall, or count only the rooms between walls.
    pub(super) fn has_size(&self, [a, b]: [usize; 2]) -> bool {
        let (width, height) = self.size();
        let is = |n: usize, side: u32| {
            [side, side / 2, side.wrapping_sub(2)]
                .map(|it| it as usize)
                .contains(&n)
        };
        let is_across = |n: usize| {
            is(n, width)
                || self.sign("|").is_some() && n > 0 && (width as usize - 1).is_multiple_of(n)
        };
        is_across(a) && is(b, height) || is(a, height) && is_across(b)
    }

    fn learn(&mut self, cell: &str) -> Result<Sign> {
        if cell.contains(char::REPLACEMENT_CHARACTER) {
            return Err(not_utf8());
        }
        let name = spelling(cell).into_owned();
        let known = self.sign(&name).map(usize::from);
        let sign = Sign::try_from(known.unwrap_or(self.kinds.len()));
        let sign = sign.map_err(|_| Error::new("no maze has so many kinds of cell"))?;
        self.kinds.extend(known.is_none().then_some((name, 0)));
        if let [byte] = *cell.as_bytes() {
            self.by_byte[usize::from(byte)] = Some(sign);
        }
        Ok(sign)
    }

    pub(super) fn signs(&self, wanted: impl Fn(Sign) -> bool) -> Vec<Sign> {
        let all = (BLANK..=Sign::MAX).take(self.kinds.len());
        all.filter(|&sign| wanted(sign)).collect()
    }

    pub(super) fn sign(&self, name: &str) -> Option<Sign> {
        let known = self.kinds.iter().position(|kind| kind.0 == name);
        known.map(|sign| sign as Sign)
    }

    pub(super) fn name(&self, sign: Sign) -> &str {
        &self.kinds[usize::from(sign)].0
    }

    pub(super) fn count(&self, sign: Sign) -> usize {
        self.kinds[usize::from(sign)].1
    }

    /// Signs as a message shows them.
    pub(super) fn spelled(&self, signs: &[Sign]) -> String {
        let names: Vec<String> = signs.iter().map(|&sign| quoted(self.name(sign))).collect();
        names.join(" ").replace("``", "blanks")
    }

    pub(super) fn size(&self) -> (u32, u32) {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        (width as u32, self.rows.len() as u32)
    }

    pub(super) fn at(&self, pos: Pos) -> Sign {
        let sign = self.rows[pos.row as usize - 1].get(pos.column as usize - 1);
        sign.copied().unwrap_or(BLANK)
    }

    /// Where the wanted signs are written, in reading order.
    pub(super) fn find(&self, wanted: &[Sign]) -> impl Iterator<Item = Pos> {
        self.rows.iter().zip(1..).flat_map(move |(row, y)| {
            let cells = row.iter().zip(1..);
            cells.filter_map(move |(sign, x)| wanted.contains(sign).then_some(Pos::new(x, y)))
        })
    }

    pub(super) fn error(&self, row: u32, cause: impl Display) -> Error {
        Error::new(cause).at_line(self.lines[row as usize - 1])
    }

    /// The same without the blanks around it, if it has any blanks.
    pub(super) fn cropped(&self) -> Option<Self> {
        let first = |row: &Vec<Sign>| row.iter().position(|&sign| sign != BLANK);
        let left = self.rows.iter().filter_map(first).min();
        let left = left.filter(|_| self.count(BLANK) > 0)?;
        let drawn = || (0..self.rows.len()).filter(|&y| first(&self.rows[y]).is_some());
        let kept = drawn().next().unwrap_or(0)..drawn().next_back().map_or(0, |y| y + 1);
        let crop = |row: &Vec<Sign>| {
            let last = row.iter().rposition(|&sign| sign != BLANK);
            last.map_or(Vec::new(), |last| row[left..=last].to_vec())
        };
        let rows: Vec<Vec<Sign>> = self.rows[kept.clone()].iter().map(crop).collect();
        let (mut kinds, lines) = (self.kinds.clone(), self.lines[kept].to_vec());
        let blanks = rows.iter().flatten().filter(|&&sign| sign == BLANK).count();
        kinds.iter_mut().take(1).for_each(|blank| blank.1 = blanks);
        Some(Self {
            rows,
            lines,
            kinds,
            by_byte: Vec::new(),
            notes: self.notes.clone(),
            ..*self
        })
    }

    /// A maze with no ends, and walls for these signs.
    pub(super) fn maze(&self, walls: &[Sign]) -> Result<Maze> {
        let cell: [u8; 256] =
            std::array::from_fn(|at| WALL * u8::from(walls.contains(&(at as Sign))));
        let (width, height) = self.size();
        let mut maze = Maze::without_ends(width, height, cell[usize::from(BLANK)])?;
        let stride = maze.stride();
        for (cells, row) in maze.cells.chunks_mut(stride).skip(1).zip(&self.rows) {
            let pairs = cells[1..].iter_mut().zip(row);
            pairs.for_each(|(into, &sign)| *into = cell[usize::from(sign)]);
        }
        Ok(maze)
    }
}

/// The value that most of these have. Of equals it takes the later, since headers come first.
pub(super) fn usual(values: impl Iterator<Item = usize>) -> usize {
    let values: Vec<usize> = values.take(99).collect();
    let count = |value: &usize| values.iter().filter(|other| *other == value).count();
    values.iter().copied().max_by_key(count).unwrap_or(0)
}
