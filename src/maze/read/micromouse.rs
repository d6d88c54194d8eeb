//! Micromouse mazes, whose walls are lines between cells: the contests' text, and the simulator
//! mms's list of numbers.

use super::ends::{Sheet, marked};
use super::lines::Lines;
use super::rows::Rows;
use crate::maze::{FLOOR, Heading, Moves, Pos, check_size};
use crate::{Error, Result};

const POSTS: [char; 3] = ['o', 'O', '+'];

pub(super) fn recognises(sample: &[&str]) -> bool {
    // A title may be boxed or underlined, but it has only the one cell.
    let is_posts = |line: &&&str| pitch(line.trim()).is_some();
    sample.iter().filter(is_posts).count() >= 2
        || sample.first().is_some_and(|line| is_posts(&line))
}

/// For a line of posts and walls, the distance from one post to the next.
fn pitch(line: &str) -> Option<usize> {
    let pitch = line.strip_prefix(POSTS)?.find(POSTS)? + 1;
    let is_tidy = line.contains('-')
        && line
            .chars()
            .all(|c| POSTS.contains(&c) || c == '-' || c == ' ');
    (is_tidy && (2..=5).contains(&pitch)).then_some(pitch)
}

/// Lines of posts and lines of cells alternate, and a line of posts comes first and last.
pub(super) fn read(mut lines: Lines<'_>) -> Result<Sheet> {
    let (indent, pitch, length) = loop {
        let (_, line) = lines
            .next_line()?
            .ok_or_else(|| Error::new("it has no line of posts"))?;
        if let Some(pitch) = pitch(line.trim()) {
            break (
                line.chars().take_while(|c| c.is_whitespace()).count(),
                pitch,
                line.trim().len(),
            );
        }
    };
    let (mut rows, mut walls) = (Rows::default(), Vec::new());
    let mut open_row = None;
    while let Some((number, line)) = lines.next_line()? {
        let mut signs: Vec<char> = line.trim_end().chars().skip(indent).collect();
        if signs.is_empty() {
            continue;
        }
        let is_posts = POSTS.contains(&signs[0]);
        // A way out on the east side leaves only spaces, which editors strip.
        let ends_open = !is_posts && line.chars().count() >= indent + length;
        if signs.len() != length && !(ends_open && signs.len() < length)
            || (length - 1) % pitch != 0
        {
            let cause = format!(
                "this line has {} characters, but the top wall has {length}",
                signs.len()
            );
            return Err(Error::new(cause).at_line(number));
        }
        if is_posts != open_row.is_some() {
            return Err(
                Error::new("lines of posts and lines of cells must take turns").at_line(number),
            );
        }
        signs.resize(length, ' ');
        let cells = signs[1..].chunks(pitch);
        if let Some((first, _)) = open_row.take() {
            for (cell, wall) in cells.zip(&mut walls[first..]) {
                *wall |= if cell.contains(&'-') {
                    Heading::South.bit()
                } else {
                    0
                };
            }
        } else {
            open_row = Some((walls.len(), number));
            let mark = |cell: &[char]| match cell[..pitch - 1].iter().collect::<String>().trim() {
                "" => FLOOR,
                mark => marked(mark),
            };
            rows.push(&cells.clone().map(mark).collect::<Vec<u8>>(), number)?;
            walls.extend(cells.map(|cell| {
                if cell[pitch - 1] == '|' {
                    Heading::East.bit()
                } else {
                    0
                }
            }));
        }
    }
    match open_row {
        Some((_, number)) => {
            Err(Error::new("the line of posts under this one is missing").at_line(number))
        }
        None => fenced(rows, &walls),
    }
}

/// `walls` has each cell's walled sides, in reading order.
fn fenced(rows: Rows, walls: &[u8]) -> Result<Sheet> {
    let mut sheet = rows.finish(Moves::Four)?;
    sheet.maze.fences = vec![0; sheet.maze.cells.len()];
    for (pos, walls) in sheet.maze.positions().zip(walls) {
        for side in Heading::ALL
            .into_iter()
            .filter(|side| walls & side.bit() != 0)
        {
            sheet.maze.set_fence(pos, side, true);
        }
    }
    Ok(sheet)
}

/// A line `x y north east south west`, counted from 0 at the bottom left.
fn numbered_cell(line: &str) -> Option<(Pos, u8)> {
    const SIDES: [Heading; 4] = [Heading::North, Heading::East, Heading::South, Heading::West];
    let numbers: Vec<u16> = line
        .split_whitespace()
        .take(7)
        .map(|word| word.parse().ok())
        .collect::<Option<_>>()?;
    let [x, y, walls @ ..] = <[u16; 6]>::try_from(numbers).ok()?;
    let sides = SIDES
        .into_iter()
        .zip(walls)
        .filter(|&(_, wall)| wall == 1)
        .map(|(side, _)| side.bit());
    walls
        .iter()
        .all(|&wall| wall <= 1)
        .then(|| (Pos::new(x.into(), y.into()), sides.sum()))
}

/// A matrix of six columns looks much the same, but does not count up in its second.
pub(super) fn recognises_numbers(sample: &[&str]) -> bool {
    let counts_up = |y: u32| {
        sample
            .get(y as usize)
            .and_then(|line| numbered_cell(line))
            .is_some_and(|(pos, _)| pos == Pos::new(0, y))
    };
    (0..4).all(counts_up)
}

pub(super) fn read_numbers(mut lines: Lines<'_>) -> Result<Sheet> {
    let (mut columns, mut last): (Vec<Vec<u8>>, usize) = (Vec::new(), 0);
    while let Some((number, line)) = lines.next_line()? {
        if line.trim().is_empty() {
            continue;
        }
        let refuse = |cause: &str| Error::new(cause).at_line(number);
        let (pos, walls) =
            numbered_cell(line).ok_or_else(|| refuse("expected x, y, and four walls as 0 or 1"))?;
        let (x, y) = (pos.column as usize, pos.row as usize);
        check_size(x + 1, y + 1).map_err(|error| error.at_line(number))?;
        if x == columns.len() {
            columns.push(Vec::new());
        }
        let column = columns.get_mut(x).filter(|column| column.len() == y);
        column
            .ok_or_else(|| refuse("cells must come in order, each column from the bottom up"))?
            .push(walls);
        last = number;
        lines.renew_allowance();
    }
    let height = columns.first().map_or(0, Vec::len);
    if columns.iter().any(|column| column.len() != height) {
        return Err(Error::new("the columns are not all of one height").at_line(last));
    }
    let (mut rows, mut walls) = (Rows::default(), Vec::new());
    for y in (0..height).rev() {
        rows.push(&vec![FLOOR; columns.len()], 0)?;
        walls.extend(columns.iter().map(|column| column[y]));
    }
    fenced(rows, &walls)
}
