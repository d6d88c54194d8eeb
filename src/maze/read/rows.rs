//! Rows gathered into a rectangle, and checked against a size header.

use super::ends::Sheet;
use crate::maze::{Moves, WALL, check_size, reserve};
use crate::{Error, Result};

#[derive(Default)]
pub(super) struct Rows {
    /// With the ring of walls, but for its bottom.
    cells: Vec<u8>,
    width: usize,
    /// The line that each row came from.
    lines: Vec<usize>,
    /// A header's numbers, and its line.
    size: Vec<usize>,
    size_line: usize,
}

impl Rows {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn push(&mut self, row: &[u8], line: usize) -> Result<()> {
        check_size(row.len(), self.lines.len() + 1).map_err(|error| error.at_line(line))?;
        match self.lines.first() {
            None => {
                self.width = row.len();
                self.cells = vec![WALL; row.len() + 2];
            }
            Some(first) if row.len() != self.width => {
                let (cells, width) = (row.len(), self.width);
                let cause = format!(
                    "this row has {cells} cells, but the first, on line {first}, has {width}"
                );
                return Err(Error::new(cause).at_line(line));
            }
            Some(_) => {}
        }
        // Room for the bottom of the ring too.
        reserve(&mut self.cells, 2 * (row.len() + 2)).map_err(|error| error.at_line(line))?;
        self.cells.push(WALL);
        self.cells.extend(row);
        self.cells.push(WALL);
        self.lines.push(line);
        Ok(())
    }

    /// Notes a size header, or one line of it.
    pub(super) fn declare(&mut self, size: &[usize], line: usize) -> Result<()> {
        for &side in size {
            check_size(side, 1).map_err(|error| error.at_line(line))?;
        }
        self.size.extend(size);
        self.size_line = line;
        Ok(())
    }

    pub(super) fn finish(mut self, moves: Moves) -> Result<Sheet> {
        let (width, height) = (self.width, self.lines.len());
        if height == 0 {
            return Err(Error::new(
                "there is no maze in it: expected rows of 0 and 1, or a drawing made of #",
            ));
        }
        // A header may leave out a ring of walls that the rows include.
        let fits = |ring: usize| {
            fits_size(
                &self.size,
                width.saturating_sub(ring),
                height.saturating_sub(ring),
            )
        };
        if !self.size.is_empty() && !fits(0) && !fits(2) {
            let size: Vec<String> = self.size.iter().map(usize::to_string).collect();
            let size = size.join(" by ");
            let cause = format!(
                "this is a short row, or a header that says {size} over {width} columns and {height} rows"
            );
            return Err(Error::new(cause).at_line(self.size_line));
        }
        self.cells.resize(self.cells.len() + width + 2, WALL);
        Ok(Sheet::new(width, self.cells, self.lines, moves))
    }
}

/// Headers come in either order, and one number stands for a square or for the rows.
pub(super) fn fits_size(size: &[usize], width: usize, height: usize) -> bool {
    size == [width, height] || size == [height, width] || size == [height]
}

/// The one or two numbers of a line that could be a size header: `8 12`, `8,12`, `8x12` or `8`.
pub(super) fn size_in(line: &str) -> Option<Vec<usize>> {
    let parts = line
        .split(|c: char| c.is_whitespace() || ",;xX×\"".contains(c))
        .filter(|part| !part.is_empty());
    let side = |part: &str| part.parse().ok().filter(|_| !part.starts_with('0'));
    let size: Vec<usize> = parts.take(3).map(side).collect::<Option<_>>()?;
    matches!(size.len(), 1 | 2).then_some(size)
}
