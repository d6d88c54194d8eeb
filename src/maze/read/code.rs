//! Mazes out of Python, JSON, C or MATLAB.
//!
//! Each innermost list is a row, or holds a row to a string or to a line. The rows in one list make
//! a table. All the text that is in no table is a note.

use std::ops::Range;

use super::cells::{QUOTES, characters, fields, has_word, lines, only_numbers};
use super::grid::Grid;
use crate::maze::too_large;
use crate::{Error, Result};

const DEEPEST: usize = 64;

/// Whether some line opens with a list, or assigns one that is longer than a position.
pub(super) fn recognises(sample: &[&str]) -> bool {
    sample.iter().any(|line| {
        let value = line.split(['=', ':']).next_back().unwrap_or(line).trim();
        let is_list = value.strip_prefix(['[', '{', '(']).is_some_and(|inside| {
            let is_row = fields(inside).nth(2).is_some() && !has_word(inside);
            is_row || inside.is_empty() || inside.starts_with(QUOTES)
        });
        is_list
            || ["[[", "{{", "((", "([", "vec!["]
                .iter()
                .any(|nest| line.contains(nest))
    })
}

/// A bracket that is open.
#[derive(Default)]
struct List {
    /// Where its inside begins, and on which line.
    start: (usize, usize),
    /// It is an array's size, as in `lab[8][8]`, or a function's arguments.
    is_suffix: bool,
    holds_lists: bool,
    rows: Vec<Row>,
}

/// Where a row is in the code, and on which line.
type Row = (Range<usize>, usize);

pub(super) fn read(text: &str) -> Result<Vec<Grid>> {
    let code = without_comments(text);
    let tables = likely_mazes(tables(&code)?, &code);
    let mut grids = Vec::new();
    for (nth, rows) in tables.iter().enumerate() {
        let (mut grid, own) = (Grid::default(), span(rows));
        (grid.is_code, grid.is_separated) = (true, !code[span(rows)].contains(QUOTES));
        for row in rows {
            grid.push(cells(&code, row), row.1)?;
        }
        // Its notes are its own comments, and all up to the tables on either side.
        let (earlier, later) = (tables[..nth].last(), tables.get(nth + 1));
        let from = earlier.map_or(0, |it| span(it).end.min(own.start));
        let to = later.map_or(text.len(), |it| span(it).start.max(own.end));
        let before: Vec<&str> = lines(&text[from..own.start]).collect();
        let within = lines(&text[span(rows)]).zip(lines(&code[span(rows)]));
        let comments = within.map(|(text, code)| &text[code.trim_end().len()..]);
        let (first, last) = grid.span();
        let notes = ((first + 1).saturating_sub(before.len())..)
            .zip(before)
            .chain((first..).zip(comments))
            .chain((last..).zip(lines(&text[own.end..to])));
        notes.for_each(|(line, note)| grid.note(line, note));
        grids.push(grid);
    }
    Ok(grids)
}

fn span(rows: &[Row]) -> Range<usize> {
    rows[0].0.start..rows[rows.len() - 1].0.end
}

/// One row, or two columns, may be anything, unless there is little else in the file.
fn likely_mazes(mut tables: Vec<Vec<Row>>, code: &str) -> Vec<Vec<Row>> {
    let is_wide = |row: &Row| cells(code, row).nth(2).is_some();
    let outside = |rows: &[Row]| [&code[..span(rows).start], &code[span(rows).end..]];
    let is_all = |rows: &[Row]| outside(rows).concat().split_whitespace().count() < 6;
    let is_only = tables.len() == 1;
    tables.retain(|rows| rows.len() > 1 && rows.iter().any(is_wide) || is_only && is_all(rows));
    tables.sort_by_key(|rows| rows[0].0.start);
    tables.truncate(99);
    tables
}

/// Follows the brackets, and gives the rows of each list that has some.
fn tables(code: &str) -> Result<Vec<Vec<Row>>> {
    let (mut list, mut outer, mut tables) = (List::default(), Vec::new(), Vec::new());
    let (mut line, mut quote, mut suffix_end) = (1, None, None);
    for (at, byte) in code.bytes().enumerate() {
        match byte {
            b'\n' => (line, quote) = (line + 1, None),
            _ if quote.is_some() => quote = quote.filter(|&it| it != byte),
            b'"' | b'\'' => quote = Some(byte),
            b'[' | b'{' | b'(' if outer.len() == DEEPEST => return Err(too_large().at_line(line)),
            b'[' | b'{' | b'(' => {
                let follows_word = code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
                list.holds_lists = true;
                outer.push(std::mem::take(&mut list));
                list.start = (at + 1, line);
                list.is_suffix = byte != b'{' && (follows_word || suffix_end == Some(at));
            }
            b']' | b'}' | b')' => {
                let Some(parent) = outer.pop() else { continue };
                let closed = std::mem::replace(&mut list, parent);
                let ((start, first), inside) = (closed.start, &code[closed.start.0..at]);
                suffix_end = closed.is_suffix.then_some(at + 1);
                if closed.holds_lists || closed.is_suffix {
                    tables.extend(Some(closed.rows).filter(|rows| !rows.is_empty()));
                    continue;
                } else if has_word(inside) && !inside.contains(',') || inside.trim().is_empty() {
                    continue;
                }
                let is_named = code[..start - 1].trim_end().ends_with(['=', ':']);
                let is_alone =
                    is_named || list.is_suffix || outer.is_empty() && inside.contains('\n');
                if are_strings(inside) || is_alone || inside.contains(';') {
                    let rows = rows_in(code, start..at, first);
                    if rows.len() > 1 {
                        tables.push(rows)
                    } else if !is_alone {
                        list.rows.extend(rows)
                    }
                } else if list.rows.len() > 2 * crate::maze::Maze::LONGEST_SIDE as usize {
                    return Err(too_large().at_line(line));
                } else {
                    list.rows.push((start..at, first));
                }
            }
            _ => {}
        }
    }
    if !outer.is_empty() {
        return Err(Error::new("this bracket is never closed").at_line(list.start.1));
    }
    // Beside wider rows, two numbers in brackets are a size or a position.
    let is_pair = |row: &Row| only_numbers(&code[row.0.clone()]).is_some_and(|it| it.len() == 2);
    if !list.rows.iter().all(is_pair) {
        list.rows.retain(|row| !is_pair(row));
    }
    tables.extend(Some(list.rows).filter(|rows| !rows.is_empty()));
    Ok(tables)
}

/// The text with spaces for its comments, byte for byte, and `\n` at the end of each line.
fn without_comments(text: &str) -> String {
    let (mut code, mut awaited) = (String::with_capacity(text.len()), None);
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        let c = if c != '\r' {
            c
        } else if rest.starts_with('\n') {
            ' '
        } else {
            '\n'
        };
        match c {
            _ if awaited == Some(c) || c == '\n' => awaited = None,
            '"' | '\'' if awaited.is_none() => awaited = Some(c),
            '#' | '/' if awaited.is_none() && !rest.starts_with([',', ']']) => awaited = Some('\n'),
            _ => {}
        }
        if awaited == Some('\n') {
            code.extend(std::iter::repeat_n(' ', c.len_utf8()));
        } else {
            code.push(c);
        }
    }
    code
}

fn are_strings(list: &str) -> bool {
    let is_string = |item: &str| item.trim().chars().count() > 3 && item.contains(QUOTES);
    list.trim().split_terminator(',').all(is_string) && !list.contains(':')
}

/// The rows of a list that has one to a string, to a line, or before each semicolon.
fn rows_in(code: &str, list: Range<usize>, mut line: usize) -> Vec<Row> {
    let (mut rows, mut at) = (Vec::new(), list.start);
    let ends = if are_strings(&code[list.clone()]) {
        [',', '\n']
    } else {
        [';', '\n']
    };
    for piece in code[list].split_inclusive(ends) {
        let row = piece.trim_end_matches(ends);
        rows.extend((!row.trim().is_empty()).then_some((at..at + row.len(), line)));
        (at, line) = (at + piece.len(), line + usize::from(piece.ends_with('\n')));
    }
    rows
}

fn cells<'a>(code: &'a str, row: &Row) -> Box<dyn Iterator<Item = &'a str> + 'a> {
    let row = code[row.0.clone()].trim();
    if are_strings(row) && !row.contains(',') {
        Box::new(characters(row.split(QUOTES).nth(1).unwrap_or_default()))
    } else {
        Box::new(fields(row))
    }
}
