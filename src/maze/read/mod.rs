//! Other people's mazes in text. The reader answers only when one reading is left, and else asks.
//!
//! 1. Every line becomes a row of a grid, or a note beside one: by [`table`], or by [`code`].
//! 2. [`notes`] gathers what the notes say, and what in them is not understood.
//! 3. [`walls`] or [`strokes`] gives the readings of the walls, and [`ends`] those of the ends.
//!
//! Formats with a specification go straight to [`ends`].

mod cells;
mod code;
mod ends;
mod grid;
mod lists;
mod looks;
mod movingai;
mod notes;
mod sentence;
mod strokes;
mod table;
mod walls;

use std::io::Read;

use self::ends::{Layout, Reading};
use self::grid::Grid;
use self::notes::Notes;
use super::doubt::{Doubt, Unread};
use super::lines::{LONGEST_LINE, MOST_LINES};
use super::{MazeFile, ReadOptions, no_maze, reserve, too_large};
use crate::{Error, Reason, Result, text};

/// Room for a title and several of the widest rows.
const HEAD_BYTES: u64 = 1 << 20;
/// For code and lists, in which a line is not a row.
const LIST_MIB: u64 = 128;
/// How many of a file's mazes a question offers.
const MOST_MAZES: usize = 9;

/// The readings of a file's walls, the likeliest first, and why there is no choosing among them.
type Readings = (Vec<Reading>, Option<Error>);

pub(super) fn read(input: &mut dyn Read, options: ReadOptions) -> Result<MazeFile, Unread> {
    let (mut readings, doubt) = readings(input, options)?;
    let asked = || {
        options
            .is_asking
            .then(|| Error::new("it is to be read anew"))
    };
    match doubt.or_else(|| readings[0].doubt.take()).or_else(asked) {
        None => Ok(readings.swap_remove(0).into_file()),
        Some(cause) => {
            let boards = readings.into_iter().map(Reading::into_board).collect();
            Err(Unread::Doubt(Doubt { cause, boards }))
        }
    }
}

fn readings(input: &mut dyn Read, options: ReadOptions) -> Result<Readings> {
    let mut bytes = Vec::new();
    input.take(HEAD_BYTES).read_to_end(&mut bytes)?;
    let declared = |layout: Layout| Ok((vec![layout.with_ends(&Notes::default(), options)?], None));
    if let Some(layout) = lists::binary(&bytes) {
        return declared(layout?);
    } else if bytes.contains(&0) {
        return Err(no_maze("it is neither text nor a picture of a maze"));
    }
    let head = String::from_utf8_lossy(&bytes).into_owned();
    let sample: Vec<&str> = cells::lines(&head).take(200).collect();
    let is_list = lists::recognises(&sample);
    let is_code = !is_list && code::recognises(&sample);
    if is_list || is_code {
        bytes = text::read_bytes(bytes.as_slice().chain(input), LIST_MIB)?;
    } else {
        read_rows(&mut bytes, input)?;
    }
    let text = String::from_utf8_lossy(&bytes);
    if movingai::recognises(&sample) {
        return declared(movingai::read(&text, options)?);
    } else if is_list {
        let (layout, notes) = lists::read(&text)?;
        return Ok((vec![layout.with_ends(&notes, options)?], None));
    } else if lists::is_hexadecimal(&sample) {
        return declared(lists::hexadecimal(&text)?);
    }
    let tables = if is_code {
        code::read(&text)?
    } else {
        Vec::new()
    };
    if let Some(span) = options.lines {
        let grid = tables.into_iter().find(|grid| grid.span() == span);
        return of_grid(
            &grid.map_or_else(|| table::within(&text, options), Ok)?,
            options,
        );
    }
    let grids = if tables.is_empty() {
        table::read(&text)?
    } else {
        tables
    };
    match sole_maze(&grids)? {
        Rows::Sole(grid) => {
            // The text makes room for the maze.
            drop(text);
            drop(bytes);
            of_grid(grid, options)
        }
        Rows::Joined(span) => of_grid(&table::within(&text, options.lines(Some(span)))?, options),
        Rows::Unclear(cause) => {
            let choices = of_each_block(&grids, &text, options)?;
            Ok((choices, Some(cause.because(Reason::UnclearRows))))
        }
    }
}

/// Which of a file's blocks of rows is its maze.
enum Rows<'a> {
    Sole(&'a Grid),
    /// All of them together, from this line to that.
    Joined((usize, usize)),
    Unclear(Error),
}

fn sole_maze(grids: &[Grid]) -> Result<Rows<'_>> {
    let misfit = |grid: &Grid| Notes::of(grid).misfit;
    Ok(match grids {
        [] => return Err(nothing()),
        [only] => misfit(only)
            .filter(|_| only.cropped().is_none_or(|it| misfit(&it).is_some()))
            .map_or(Rows::Sole(only), Rows::Unclear),
        [_, second, ..] => match joined(grids).filter(|&span| is_one_square(grids, span)) {
            Some(span) => Rows::Joined(span),
            None => Rows::Unclear(second.error(1, "more rows begin here, and may be another maze")),
        },
    })
}

/// The lines of several blocks together, if they are all as wide.
fn joined(grids: &[Grid]) -> Option<(usize, usize)> {
    let [first, .., last] = grids else {
        return None;
    };
    let is_alike = |grid: &Grid| !grid.is_code && grid.size().0 == first.size().0;
    grids
        .iter()
        .all(is_alike)
        .then(|| (first.span().0, last.span().1))
}

/// Empty lines do not make several mazes of one square.
fn is_one_square(grids: &[Grid], (first, last): (usize, usize)) -> bool {
    let height: u32 = grids.iter().map(|grid| grid.size().1).sum();
    let mut notes = grids.iter().flat_map(|grid| &grid.notes);
    let has_text = notes.any(|(line, _)| (first..last).contains(line));
    height == grids[0].size().0 && !has_text && grids[0].count(grid::BLANK) == 0
}

/// The readings of each block that is a maze, and of all together.
fn of_each_block(grids: &[Grid], text: &str, options: ReadOptions) -> Result<Vec<Reading>> {
    let mut spans: Vec<(usize, usize)> = grids.iter().map(Grid::span).collect();
    // A few short lines are more likely data than a maze.
    spans.sort_by_key(|(first, last)| last - first < 4);
    spans.truncate(MOST_MAZES - 1);
    spans.dedup();
    spans.extend(joined(grids));
    let (mut all, mut refusal) = (Vec::new(), None);
    for span in spans {
        let options = options.lines(Some(span));
        let read = match grids.iter().find(|grid| grid.span() == span) {
            Some(grid) => of_grid(grid, options),
            None => table::within(text, options).and_then(|grid| of_grid(&grid, options)),
        };
        match read {
            Ok((found, doubt)) => {
                all.extend(found.into_iter().take(doubt.map_or(1, |_| MOST_MAZES)))
            }
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    all.truncate(MOST_MAZES);
    refusal.filter(|_| all.is_empty()).map_or(Ok(all), Err)
}

/// Reads on, and stops as soon as a line is too long to be a row, or the lines are too many.
fn read_rows(bytes: &mut Vec<u8>, input: &mut dyn Read) -> Result<()> {
    let (mut ends, mut line_start, mut seen) = (0, 0, 0);
    while seen < bytes.len() {
        for at in memchr::memchr2_iter(b'\n', b'\r', &bytes[seen..]) {
            (ends, line_start) = (ends + 1, seen + at);
        }
        seen = bytes.len();
        if ends > 2 * MOST_LINES || (seen - line_start) as u64 > LONGEST_LINE {
            return Err(too_large());
        }
        reserve(bytes, HEAD_BYTES as usize)?;
        input.take(HEAD_BYTES).read_to_end(bytes)?;
    }
    Ok(())
}

fn of_grid(whole: &Grid, options: ReadOptions) -> Result<Readings> {
    let cropped = whole.cropped();
    let cropped = cropped.as_ref().unwrap_or(whole);
    let notes = Notes::of(cropped);
    let is_drawn =
        |sign| looks::grounds(cropped).contains(&sign) || ends::is_end(cropped.name(sign));
    if cropped
        .signs(|sign| sign != grid::BLANK && is_drawn(sign))
        .is_empty()
    {
        return Err(nothing());
    }
    match strokes::read(cropped) {
        Some(Ok(layout)) => Ok((vec![layout.with_ends(&notes, options)?], None)),
        Some(Err(error)) if !strokes::may_be_blocks(cropped) && !options.names_walls() => {
            Err(error)
        }
        _ => walls::read(whole, cropped, &notes, options),
    }
}

fn nothing() -> Error {
    no_maze("there is no maze in it: no matrix, and no drawing")
}

#[cfg(test)]
mod tests;
