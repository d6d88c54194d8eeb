//! Moving AI's benchmark maps. Their `S` is swamp and their `G` is ground: neither is an end.

use super::ReadOptions;
use super::ends::{MARKED, Sheet};
use super::lines::Lines;
use super::rows::Rows;
use crate::maze::{FLOOR, Moves, WALL, check_size};
use crate::text::quoted;
use crate::{Error, Result};

/// Stands for water until it is known whether the start is in it.
const WATER: u8 = MARKED;

pub(super) fn recognises(sample: &[&str]) -> bool {
    let has = |key: &str| {
        sample
            .iter()
            .take(16)
            .any(|line| field(line, key).is_some())
    };
    has("type") && (has("height") || has("width"))
}

/// The value on a header line with this key.
fn field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (word, value) = line.trim().split_once(char::is_whitespace)?;
    word.eq_ignore_ascii_case(key).then(|| value.trim())
}

pub(super) fn read(mut lines: Lines<'_>, options: ReadOptions) -> Result<Sheet> {
    let (width, height) = header(&mut lines)?;
    let (mut rows, mut count, mut last) = (Rows::default(), 0, 1);
    while let Some((number, line)) = lines.next_line()? {
        let line = line.trim();
        if line.is_empty() {
            continue;
        }
        let tiles = line
            .chars()
            .zip(1..)
            .map(|(tile, column)| cell(tile).map_err(|error| error.at(number, column)));
        let row = tiles.collect::<Result<Vec<u8>>>()?;
        if row.len() != width {
            let cause = format!(
                "this row has {} cells, but the header says width {width}",
                row.len()
            );
            return Err(Error::new(cause).at_line(number));
        }
        rows.push(&row, number)?;
        (count, last) = (count + 1, number);
    }
    if count != height {
        return Err(Error::new(format!(
            "the map ends after {count} rows, but the header says height {height}"
        ))
        .at_line(last));
    }

    // There is no crossing between land and water, so whichever holds the start is the floor.
    let mut sheet = rows.finish(Moves::Octile)?;
    let maze = &mut sheet.maze;
    let start = options
        .start
        .filter(|&start| maze.contains(start))
        .unwrap_or(maze.start);
    let floor = if maze.cells[maze.index(start)] == WATER {
        WATER
    } else {
        FLOOR
    };
    maze.cells
        .iter_mut()
        .for_each(|cell| *cell = if *cell == floor { FLOOR } else { WALL });
    Ok(sheet)
}

fn header(lines: &mut Lines<'_>) -> Result<(usize, usize)> {
    let (mut width, mut height) = (None, None);
    while let Some((number, line)) = lines.next_line()? {
        for (key, side) in [("width", &mut width), ("height", &mut height)] {
            if let Some(value) = field(line, key) {
                let unreadable = |_| {
                    Error::new(format!(
                        "the {key} {} is not a number of cells",
                        quoted(value)
                    ))
                };
                let checked = value
                    .parse()
                    .map_err(unreadable)
                    .and_then(|side| check_size(side, 1).map(|()| side));
                *side = Some(checked.map_err(|error| error.at_line(number))?);
            }
        }
        if line.trim().eq_ignore_ascii_case("map") {
            return width.zip(height).ok_or_else(|| {
                Error::new("the header needs both `width` and `height`").at_line(number)
            });
        }
    }
    Err(Error::new("the header does not end in a line `map`"))
}

fn cell(tile: char) -> Result<u8> {
    match tile.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Ok(FLOOR),
        '@' | 'O' | 'T' => Ok(WALL),
        'W' => Ok(WATER),
        _ => Err(Error::new(format!(
            "`{tile}` is none of the map tiles . G S @ O T W"
        ))),
    }
}
