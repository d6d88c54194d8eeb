//! One row of a matrix, cut into cells.

use super::ends::marked;
use crate::maze::{FLOOR, WALL};
use crate::{Error, Result};

const QUOTES: [char; 2] = ['"', '\''];

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|')
}

pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(|c| is_separator(c) || QUOTES.contains(&c))
}

/// A line's fields, without their quotes.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator)
        .filter(|field| !field.is_empty())
        .map(|field| field.trim_matches(QUOTES))
}

/// A row's cells: its fields, or if it has no separators its characters.
pub(super) fn cells(line: &str) -> Result<Vec<u8>> {
    // Separators may lead and trail, as a spreadsheet's empty columns do.
    let inner = line.trim_matches(is_separator);
    let is_packed = match inner.contains(is_separator) {
        true => false,
        false if inner == line => !(line.contains('.') && line.parse::<f64>().is_ok()),
        false => inner
            .trim_matches(QUOTES)
            .bytes()
            .all(|byte| matches!(byte, b'0' | b'1')),
    };
    if is_packed {
        return Ok(inner
            .trim_matches(QUOTES)
            .chars()
            .map(|c| cell(c.encode_utf8(&mut [0; 4])))
            .collect());
    }
    // Nearly every large file is bare digits with one separator, and needs no splitting.
    let is_plain = |pair: &[u8]| {
        matches!(
            pair,
            [b'0' | b'1'] | [b'0' | b'1', b' ' | b',' | b';' | b'\t']
        )
    };
    let has_decimal_commas = inner.contains(';') && inner.contains(',');
    if has_decimal_commas {
        cells(&inner.replace(',', "."))
    } else if inner.as_bytes().chunks(2).all(is_plain) {
        Ok(inner.bytes().step_by(2).map(|digit| digit - b'0').collect())
    } else {
        separated(inner)
    }
}

/// Tabs may only be lining things up, so several count as one, as spaces do.
fn separated(line: &str) -> Result<Vec<u8>> {
    let mut row = Vec::new();
    for field in line.split([',', ';', '|']) {
        if field.trim().is_empty() {
            return Err(Error::new(format!(
                "cell {} is empty; write 0 for floor or 1 for a wall",
                row.len() + 1
            )));
        }
        row.extend(fields(field).map(cell));
    }
    Ok(row)
}

fn cell(field: &str) -> u8 {
    match field {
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
