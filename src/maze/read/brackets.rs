//! Matrices out of Python, JSON or C. Each innermost pair of brackets is a row, wherever the
//! lines break.

use super::ends::Sheet;
use super::lines::{Lines, Piece, has_word};
use super::matrix::{self, content, is_blank};
use super::rows::Rows;
use crate::maze::{Maze, Moves};
use crate::{Error, Result};

const OPENING: &[u8] = b"[{(";
const CLOSING: &[u8] = b"]})";

/// Whether some line opens with a bracket, or ends an assignment with one, and is not a title.
pub(super) fn recognises(sample: &[&str]) -> bool {
    sample.iter().map(|line| content(line)).any(|line| {
        let value = line
            .split_once(['=', ':'])
            .map_or(line, |(_, value)| value.trim_start());
        let inside = value.split([']', '}', ')']).next().unwrap_or(value);
        let is_row =
            value.starts_with(['[', '{', '(']) && (!has_word(inside) || inside.contains(','));
        is_row || ["[[", "{{", "(["].iter().any(|nest| line.contains(nest))
    })
}

/// The innermost bracket that is open.
struct Group {
    line: usize,
    /// Its text, line by line.
    text: String,
    /// It gives an array's size in a declaration, as in `lab[8][8]`.
    is_dimension: bool,
}

pub(super) fn read(mut lines: Lines<'_>) -> Result<Sheet> {
    let mut rows = Rows::default();
    let mut group: Option<Group> = None;
    let (mut in_comment, mut after_dimension, mut idle) = (false, false, 0);
    while let Some(Piece { line, text, end }) =
        lines.next_piece(|byte| OPENING.contains(&byte) || CLOSING.contains(&byte))?
    {
        let code = if in_comment { "" } else { content(text) };
        in_comment |= code != text.trim();
        idle += 1 + text.len();
        if idle > 64 * Maze::LONGEST_SIDE as usize {
            let limit = Maze::LONGEST_SIDE;
            return Err(Error::new(format!(
                "this row is past the limit of {limit} cells a side"
            ))
            .at_line(line));
        }
        if let Some(group) = &mut group {
            group.text.push(' ');
            group.text += code;
        }
        if end == b'\n' {
            in_comment = false;
        } else if in_comment {
            continue;
        } else if OPENING.contains(&end) {
            let follows_name = text.ends_with(|c: char| c.is_alphanumeric() || c == '_')
                || after_dimension && text.is_empty();
            let is_dimension = end == b'[' && follows_name;
            group = Some(Group {
                line,
                text: String::new(),
                is_dimension,
            });
        } else if let Some(closed) = group.take() {
            after_dimension = closed.is_dimension;
            if !closed.is_dimension && add(&closed, &mut rows)? {
                lines.renew_allowance();
                idle = 0;
            }
        }
    }
    match group {
        Some(group) => Err(Error::new("this bracket is never closed").at_line(group.line)),
        None => rows.finish(Moves::Eight),
    }
}

/// Adds a group's row, or its rows if they are strings of digits or parted by semicolons, as in
/// MATLAB. Returns whether it had any.
fn add(group: &Group, rows: &mut Rows) -> Result<bool> {
    let text = group.text.trim();
    let is_aside = rows.is_empty()
        && (has_word(text) || !text.contains([',', ' ', ';', '0', '1']))
        && !text.contains(',');
    if is_blank(text) || is_aside {
        return Ok(false);
    }
    let is_packed = |field: &str| {
        field.starts_with(['"', '\'']) && field.len() > 3 && field.contains(['0', '1'])
    };
    let fields = || {
        text.split(',')
            .map(str::trim)
            .filter(|field| !field.is_empty())
    };
    let parts: Vec<&str> = if fields().all(is_packed) {
        fields()
            .map(|field| field.trim_matches(['"', '\'']))
            .collect()
    } else if text.split(';').any(|part| part.trim().contains([' ', ','])) {
        text.split(';').filter(|part| !is_blank(part)).collect()
    } else {
        vec![text]
    };
    for part in parts {
        let mut row = Vec::new();
        matrix::cells(part.trim(), &mut row).map_err(|error| error.at_line(group.line))?;
        rows.push(&row, group.line)?;
    }
    Ok(true)
}
