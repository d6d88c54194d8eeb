//! Drawings: `#` is a wall, and a dot or a space is floor.

use std::borrow::Cow;

use super::ends::{Sheet, marked};
use super::lines::Lines;
use super::prose::{has_word, numbers_in, uncommented};
use super::rows::{Rows, usual_width};
use crate::maze::{FLOOR, Moves, WALL};
use crate::{Error, Result};

const WALLS: [char; 2] = ['#', '█'];

/// Whether, titles and headers aside, walls and dots outnumber zeros and ones.
pub(super) fn recognises(sample: &[&str]) -> bool {
    let is_header = |line: &str| {
        numbers_in(line).is_some_and(|numbers| numbers.iter().any(|&number| number > 1))
    };
    let body: Vec<&str> = sample
        .iter()
        .copied()
        .filter(|line| !is_text(line) && !is_header(line))
        .collect();
    let count = |signs: &[char]| {
        body.iter()
            .map(|line| line.matches(signs).count())
            .sum::<usize>()
    };
    let (bits, walls, dots) = (count(&['0', '1', 'Ø']), count(&WALLS), count(&['.']));
    // Above a small matrix, a comment's rule of `#` could outnumber it; but it has no floor.
    let has_wall_and_floor =
        |line: &&str| line.contains(WALLS) && !line.trim_matches(WALLS).is_empty();
    walls + dots > bits && (bits == 0 || body.iter().any(has_wall_and_floor))
}

/// A title, or the code around a drawing that was copied out of a program.
fn is_text(line: &str) -> bool {
    let is_code = |line: &str| {
        line.chars()
            .all(|c| c.is_whitespace() || "[]{}()\"'`=,;".contains(c))
    };
    let row = unquoted(line);
    if row.len() < line.len() && row.contains(WALLS) {
        return has_word(&row);
    }
    has_word(line)
        || line.contains('=') && !line.contains(WALLS)
        || is_code(uncommented(line)) && !line.trim().is_empty()
}

/// A row that is written as a string, or as a list of characters, is what stands in the quotes.
fn unquoted(line: &str) -> Cow<'_, str> {
    let quote = line.chars().find(|c| matches!(c, '"' | '\''));
    match quote.filter(|&quote| line.matches(quote).count() > 1) {
        Some(quote) => line.split(quote).skip(1).step_by(2).collect(),
        None => line.into(),
    }
}

fn length(text: &str) -> usize {
    text.chars().count()
}

/// Spaces are cells, except where the head of the file shows that they are not.
struct Layout {
    /// A row's length in characters.
    length: usize,
    /// Characters to a cell: 2 when each is followed by a separator.
    pitch: usize,
    /// Dots are the floor, and the spaces around the rows only a margin.
    has_margin: bool,
}

impl Layout {
    fn of(rows: &[Cow<'_, str>]) -> Self {
        let is_dotted = rows.iter().any(|row| row.contains('.'));
        let is_spaced = |row: &Cow<'_, str>| {
            row.trim()
                .chars()
                .skip(1)
                .step_by(2)
                .all(|c| " ,;\t".contains(c))
        };
        let pitch = if is_dotted && rows.iter().all(is_spaced) {
            2
        } else {
            1
        };

        let trimmed = usual_width(rows.iter().map(|row| length(row.trim())));
        let is_solid = |row: &Cow<'_, str>| {
            length(row.trim()) == trimmed && (pitch == 2 || !row.trim().contains(' '))
        };
        if is_dotted && rows.iter().all(is_solid) {
            return Self {
                length: trimmed,
                pitch,
                has_margin: true,
            };
        }
        // Spaces after every row are padding, which must not open a corridor down the outside.
        // One row may end sooner, at the way out.
        let to_last_wall = usual_width(rows.iter().map(|row| length(row.trim_end())));
        let uneven_rows = rows
            .iter()
            .filter(|row| length(row.trim_end()) != to_last_wall)
            .count();
        let is_padded =
            rows.len() > 2 && uneven_rows <= 1 && rows.iter().all(|row| row.ends_with(' '));
        let length = match is_padded {
            true => to_last_wall,
            false => usual_width(rows.iter().map(|row| length(row))),
        };
        Self {
            length,
            pitch,
            has_margin: false,
        }
    }

    /// None for a line that is empty, and no row of spaces.
    fn cells(&self, line: &str) -> Result<Option<Vec<u8>>> {
        let line = if self.has_margin { line.trim() } else { line };
        if line.trim().is_empty() && length(line) != self.length {
            return Ok(None);
        }
        if line.contains('\t') && self.pitch == 1 {
            return Err(Error::new(
                "a tab could stand for any number of cells; use spaces",
            ));
        }
        let (found, wanted) = (length(line), self.length);
        if found < wanted {
            return Err(Error::new(format!(
                "this row is {found} wide, but the others are {wanted}; if it ends in floor, add its spaces"
            )));
        }
        let signs = line.chars().take(wanted.max(length(line.trim_end())));
        Ok(Some(signs.step_by(self.pitch).map(cell).collect()))
    }
}

pub(super) fn read(mut lines: Lines<'_>, sample: &[&str]) -> Result<Sheet> {
    let is_row =
        |line: &&&str| !is_text(line) && numbers_in(line).is_none() && !line.trim().is_empty();
    let sample: Vec<Cow<'_, str>> = sample
        .iter()
        .filter(is_row)
        .map(|line| unquoted(line))
        .collect();
    let layout = Layout::of(&sample);
    let mut rows = Rows::of_width(layout.length.div_ceil(layout.pitch));
    while let Some((number, line)) = lines.next_line()? {
        if is_text(line) {
            rows.text(line, number);
        } else if let Some(numbers) = numbers_in(line).filter(|_| rows.is_empty()) {
            rows.header(&numbers, number)?;
        } else if let Some(row) = layout
            .cells(&unquoted(line))
            .map_err(|error| error.at_line(number))?
        {
            rows.push(&row, number)?;
        }
    }
    rows.finish(Moves::Four)
}

fn cell(sign: char) -> u8 {
    match sign {
        '#' | '█' => WALL,
        ' ' | '.' => FLOOR,
        mark => marked(mark.encode_utf8(&mut [0; 4])),
    }
}
