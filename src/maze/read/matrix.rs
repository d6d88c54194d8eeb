//! 0/1 matrices, a row to a line, with whatever people put above them.

use super::ends::{MARKED, Sheet, marked};
use super::lines::{Lines, has_word};
use super::rows::{Rows, fits_size, size_in};
use super::stated_moves;
use crate::maze::{FLOOR, Moves, WALL};
use crate::{Error, Result};

const SEPARATORS: [char; 4] = [',', ';', '|', '\t'];

pub(super) fn read(mut lines: Lines<'_>, sample: &[&str]) -> Result<Sheet> {
    let sample: Vec<&str> = sample
        .iter()
        .map(|line| content(line))
        .filter(|line| !is_blank(line))
        .collect();
    let top = sample.iter().take_while(|line| is_title(line)).count();
    let mut header_lines = header_lines(&sample[top..]);
    let (mut rows, mut row, mut moves) = (Rows::default(), Vec::new(), Moves::Eight);
    let (mut numbered_columns, mut has_bits) = (None, false);
    while let Some((number, line)) = lines.next_line()? {
        let line = content(line);
        if is_blank(line) {
            continue;
        }
        if rows.is_empty() {
            if is_title(line) {
                moves = stated_moves(line).unwrap_or(moves);
                numbered_columns = column_numbers(line).or(numbered_columns);
                continue;
            }
            if let Some(size) = size_in(line).filter(|_| header_lines > 0) {
                header_lines -= 1;
                rows.declare(&size, number)?;
                continue;
            }
        }
        row.clear();
        cells(line, &mut row).map_err(|error| error.at_line(number))?;
        // Under numbered columns, one field too many is the row's own number.
        let label = usize::from(numbered_columns == Some(row.len() - 1));
        has_bits = has_bits || row.iter().any(|&cell| cell != MARKED);
        rows.push(&row[label..], number)?;
    }
    if has_bits { rows } else { Rows::default() }.finish(moves)
}

/// A line without its comment.
pub(super) fn content(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or(line).trim();
    let is_comment = |&(at, _): &(usize, &str)| has_word(&line[at..]);
    line.match_indices("# ")
        .next()
        .filter(is_comment)
        .map_or(line, |(at, _)| line[..at].trim_end())
}

pub(super) fn is_blank(line: &str) -> bool {
    line.starts_with("```")
        || line
            .chars()
            .all(|c| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c))
}

/// Adds a row's cells: its fields, or if it has no separators its characters.
pub(super) fn cells(line: &str, row: &mut Vec<u8>) -> Result<()> {
    if line.contains(|c: char| c.is_whitespace() || SEPARATORS.contains(&c))
        || line.contains('.') && line.parse::<f64>().is_ok()
    {
        return fields(line, row);
    }
    row.extend(
        line.trim_matches(['"', '\''])
            .chars()
            .map(|c| cell(c.encode_utf8(&mut [0; 4]))),
    );
    Ok(())
}

/// Separators may lead and trail, as a spreadsheet's empty columns do.
pub(super) fn fields(line: &str, row: &mut Vec<u8>) -> Result<()> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    // Nearly every large file is bare digits with one separator, and needs no splitting.
    let bytes = line.as_bytes();
    let is_plain = |pair: &[u8]| {
        matches!(
            pair,
            [b'0' | b'1'] | [b'0' | b'1', b' ' | b',' | b';' | b'\t']
        )
    };
    if bytes.chunks(2).all(is_plain) {
        row.extend(bytes.iter().step_by(2).map(|digit| digit - b'0'));
        return Ok(());
    }
    // Tabs may only be lining things up, so several count as one.
    for field in line.split([',', ';', '|']) {
        let before = row.len();
        row.extend(field.split_whitespace().map(cell));
        if row.len() == before {
            return Err(Error::new(format!(
                "cell {} is empty; write 0 for floor or 1 for a wall",
                before + 1
            )));
        }
    }
    Ok(())
}

fn cell(field: &str) -> u8 {
    match field.trim_matches(['"', '\'']) {
        "0" | "Ø" | "ø" | "∅" | "false" | "False" | "FALSE" => FLOOR,
        "1" | "true" | "True" | "TRUE" => WALL,
        mark => match mark.parse::<f64>() {
            Ok(0.0) => FLOOR,
            Ok(1.0) => WALL,
            Ok(number) => marked(&number.to_string()),
            Err(_) => marked(mark),
        },
    }
}

fn cells_of(line: &str) -> Vec<u8> {
    let mut row = Vec::new();
    // A row with an empty cell is refused later, with its line.
    let _ = cells(line, &mut row);
    row
}

/// Words, a rule of dashes, or the headings of a spreadsheet's columns.
fn is_title(line: &str) -> bool {
    let row = cells_of(line);
    let unknown = row.iter().filter(|&&cell| cell == MARKED).count();
    let has_bits = row.iter().any(|&cell| cell < MARKED);
    let is_wordy = has_word(line) && unknown * 3 > row.len();
    let is_rule = !has_bits
        && unknown * 3 >= row.len()
        && line.contains(|c: char| !".·_ ,;\t\"'SGFEsgfe".contains(c));
    is_wordy || is_rule && size_in(line).is_none() || column_numbers(line).is_some()
}

/// How many columns a line such as `0,1,2,3,4` counts off. A shorter one could be a row of marks.
fn column_numbers(line: &str) -> Option<usize> {
    let fields = line
        .split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c))
        .filter(|field| !field.is_empty());
    let numbers: Vec<usize> = fields
        .map(|field| field.trim_matches('"').parse().ok())
        .collect::<Option<_>>()?;
    let counts = numbers.len() > 4
        && numbers[0] <= 1
        && numbers
            .windows(2)
            .all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
    counts.then_some(numbers.len())
}

/// How many of the first lines give the size: those that could, and are no rows of this width.
fn header_lines(lines: &[&str]) -> usize {
    let width = lines
        .iter()
        .take(3)
        .next_back()
        .map_or(0, |line| cells_of(line).len());
    let is_header = |(place, line): &(usize, &&str)| {
        size_in(line).is_some_and(|size| {
            let row = cells_of(line);
            let is_marks = row.iter().any(|&cell| cell >= MARKED);
            place + size.len() <= 2
                && (row.len() != width || is_marks && fits_size(&size, width, lines.len() - 1))
        })
    };
    lines.iter().enumerate().take_while(is_header).count()
}
