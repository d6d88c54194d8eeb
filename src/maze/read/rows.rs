//! Rows gathered into a rectangle, and checked against whatever else the file says.

use super::ends::Sheet;
use super::prose::names_an_end;
use crate::maze::{Moves, WALL, check_size, reserve};
use crate::{Error, Result};

#[derive(Default)]
pub(in crate::maze) struct Rows {
    /// With the ring of walls, but for its bottom.
    cells: Vec<u8>,
    /// That of the first row, unless it is known beforehand.
    width: Option<usize>,
    /// The line that each row came from.
    lines: Vec<usize>,
    /// A header's numbers, and its line.
    size: Vec<usize>,
    size_line: usize,
    /// The first line of text under the rows.
    postscript: Option<usize>,
    /// The first line that seems to give an end as numbers, which could count either way.
    unread_ends: Option<usize>,
}

impl Rows {
    /// Knowing the usual width lets a ragged first row take the blame for itself.
    pub(super) fn of_width(width: usize) -> Self {
        Self {
            width: Some(width),
            ..Self::default()
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(in crate::maze) fn push(&mut self, row: &[u8], line: usize) -> Result<()> {
        let located = |error: Error| error.at_line(line);
        if let Some(postscript) = self.postscript {
            return Err(Error::new(
                "this is no row, and yet more rows follow; a file holds one maze",
            )
            .at_line(postscript));
        }
        check_size(row.len(), self.lines.len() + 1).map_err(located)?;
        let width = *self.width.get_or_insert(row.len());
        if row.len() != width {
            let cause = format!("this row is {} wide, but the others are {width}", row.len());
            return Err(located(Error::new(cause)));
        }
        // Room for the top or the bottom of the ring too.
        reserve(&mut self.cells, 2 * (width + 2)).map_err(located)?;
        if self.is_empty() {
            self.cells.resize(width + 2, WALL);
        }
        self.cells.push(WALL);
        self.cells.extend(row);
        self.cells.push(WALL);
        self.lines.push(line);
        Ok(())
    }

    /// Takes a line of text from above or below the rows.
    pub(super) fn text(&mut self, text: &str, line: usize) {
        if names_an_end(text) && text.contains(|c: char| c.is_ascii_digit()) {
            self.skip_ends(line);
        }
        if !self.is_empty() {
            self.postscript.get_or_insert(line);
        }
    }

    pub(super) fn skip_ends(&mut self, line: usize) {
        self.unread_ends.get_or_insert(line);
    }

    /// Takes a line of numbers from above the rows: first the size, and then perhaps the ends.
    pub(super) fn header(&mut self, numbers: &[usize], line: usize) -> Result<()> {
        if !self.size.is_empty() && self.size.len() + numbers.len() > 2 {
            self.skip_ends(line);
            return Ok(());
        }
        for &side in numbers {
            check_size(side, 1).map_err(|error| error.at_line(line))?;
        }
        self.size.extend(numbers);
        self.size_line = line;
        Ok(())
    }

    pub(in crate::maze) fn finish(mut self, moves: Moves) -> Result<Sheet> {
        let (width, height) = (self.width.unwrap_or(0), self.lines.len());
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
                "this is a ragged row, or a header that says {size} over {width} columns and {height} rows"
            );
            return Err(Error::new(cause).at_line(self.size_line));
        }
        self.cells.resize(self.cells.len() + width + 2, WALL);
        let mut sheet = Sheet::new(width, self.cells, self.lines, moves);
        sheet.unread_ends = self.unread_ends;
        Ok(sheet)
    }
}

/// Headers come in either order, and one number stands for a square or for the rows.
pub(super) fn fits_size(size: &[usize], width: usize, height: usize) -> bool {
    size == [width, height] || size == [height, width] || size == [height]
}

/// The width that most of these have. Of equals it takes the later, since headers come first.
pub(super) fn usual_width(widths: impl Iterator<Item = usize>) -> usize {
    const ENOUGH: usize = 9;
    let widths: Vec<usize> = widths.take(ENOUGH).collect();
    let count = |width: &usize| widths.iter().filter(|other| *other == width).count();
    widths.iter().copied().max_by_key(count).unwrap_or(0)
}
