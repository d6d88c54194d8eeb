//! Formats that list each cell's four walls: binary `.maz`, mms's `.num`, and a hex digit a cell.
//!
//! In all of them, bits 1, 2, 4 and 8 are the walls to the north, east, south and west.

use super::cells::{fields, has_word, only_numbers};
use super::ends::{Layout, gaps};
use super::lines::Lines;
use crate::maze::{EndSource, FLOOR, Heading, Maze, Moves, Pos, check_size};
use crate::{Error, Result};

const SIDES: [Heading; 4] = [Heading::North, Heading::East, Heading::South, Heading::West];

/// `bits` takes a column and a row from 0. A wall stands if the cell on either side says so.
pub(super) fn thin_maze(width: u32, height: u32, bits: impl Fn(u32, u32) -> u8) -> Result<Layout> {
    let mut maze = Maze::without_ends(width, height, FLOOR)?;
    (maze.moves, maze.fences) = (Moves::Four, vec![0; maze.cells.len()]);
    let sides = |pos: Pos, wanted: u8| {
        let bits = bits(pos.column - 1, pos.row - 1);
        (0..4).filter_map(move |bit| (bits >> bit & 1 == wanted).then_some(SIDES[bit]))
    };
    for pos in maze.positions() {
        sides(pos, 1).for_each(|side| maze.set_fence(pos, side, true));
    }
    let gaps = gaps(&maze, |pos| {
        sides(pos, 0).any(|side| !maze.contains(pos.step(side)))
    });
    let mut layout = Layout::new(maze, "the lines between cells".to_owned());
    layout.gaps = gaps;
    if width == height && [16, 32].contains(&width) {
        layout.custom = EndSource::Contest;
    }
    Ok(layout)
}

/// The contest's own formats go up each column in turn, from the bottom left.
fn contest_maze(width: u32, height: u32, cells: &[u8]) -> Result<Layout> {
    let bits = |x: u32, y: u32| cells[(x * height + height - 1 - y) as usize];
    let mut layout = thin_maze(width, height, bits)?;
    (layout.gaps, layout.custom) = (Vec::new(), EndSource::Contest);
    Ok(layout)
}

pub(super) fn binary(bytes: &[u8]) -> Option<Result<Layout>> {
    let side = bytes.len().isqrt() as u32;
    let is_walls = bytes.iter().all(|&byte| byte < 16) && !bytes.trim_ascii().is_empty();
    (is_walls && [256, 1024].contains(&bytes.len())).then(|| contest_maze(side, side, bytes))
}

/// A line `x y north east south west`.
fn numbered_cell(line: &str) -> Option<((u32, u32), u8)> {
    let numbers: Option<Vec<u16>> = fields(line).map(|word| word.parse().ok()).collect();
    let [x, y, walls @ ..] = <[u16; 6]>::try_from(numbers?).ok()?;
    let bits = (0..4).map(|bit| u8::from(walls[bit] == 1) << bit).sum();
    (walls.iter().max() < Some(&2)).then_some(((x.into(), y.into()), bits))
}

/// A matrix of six columns looks much the same, but its first two would not tell its rows apart.
pub(super) fn is_numbered(sample: &[&str]) -> bool {
    let rows = sample.iter().filter(|line| !has_word(line)).take(64);
    let places: Vec<(u32, u32)> = rows
        .map_while(|line| Some(numbered_cell(line)?.0))
        .collect();
    let are_apart = (1..places.len()).all(|at| !places[..at].contains(&places[at]));
    are_apart && places.len() > 3 && places.iter().filter(|&&(x, y)| x.max(y) > 1).count() > 1
}

pub(super) fn numbered(mut lines: Lines<'_>) -> Result<Layout> {
    let (mut cells, mut width, mut height) = (Vec::new(), 0, 0);
    while let Some((number, line)) = lines.next_line()? {
        let refuse = |cause: &str| Err(Error::new(cause).at_line(number));
        if let Some(cell @ ((x, y), _)) = numbered_cell(line) {
            (width, height) = (width.max(x + 1), height.max(y + 1));
            check_size(width as usize, height as usize).map_err(|error| error.at_line(number))?;
            cells.push(cell);
            lines.renew_allowance();
        } else if !has_word(line) && fields(line).any(|field| !field.is_empty()) {
            return refuse("expected x, y, and four walls as 0 or 1");
        }
        if cells.len() > (width * height) as usize {
            return refuse("a cell is listed twice");
        }
    }
    cells.sort_unstable();
    let (places, cells): (Vec<(u32, u32)>, Vec<u8>) = cells.into_iter().unzip();
    let mut wanted = (0..width * height).map(|at| (at as usize, (at / height, at % height)));
    match wanted.find(|(at, place)| places.get(*at) != Some(place)) {
        Some((_, (x, y))) => Err(Error::new(format!("the cell {x} {y} needs just one line"))),
        None => contest_maze(width, height, &cells),
    }
}

fn hex_row(line: &str) -> Option<Vec<u8>> {
    let digits = line.chars().filter(|c| !c.is_whitespace());
    let row: Option<Vec<u8>> = digits.map(|c| Some(c.to_digit(16)? as u8)).collect();
    row.filter(|row| !row.is_empty())
}

/// Other digits could be anything, but here neighbours agree on the walls between them.
pub(super) fn is_hexadecimal(sample: &[&str]) -> bool {
    let mut rows = sample.iter().filter_map(|line| hex_row(line));
    let agrees = |row: &[u8]| row.windows(2).all(|pair| pair[0] >> 1 & 1 == pair[1] >> 3);
    rows.next().zip(rows.next()).is_some_and(|(top, next)| {
        let meets = top.iter().zip(&next).all(|(a, b)| a >> 2 & 1 == b & 1);
        top.len() > 1
            && top[0] > 7
            && top.len() == next.len()
            && agrees(&top)
            && agrees(&next)
            && meets
    })
}

/// Under the rows may come the entry and the exit, as `x,y` from 0, and then a solution.
pub(super) fn hexadecimal(mut lines: Lines<'_>) -> Result<Layout> {
    let (mut rows, mut ends): (Vec<Vec<u8>>, Vec<Pos>) = (Vec::new(), Vec::new());
    while let Some((number, line)) = lines.next_line()? {
        let is_row = |row: &Vec<u8>| {
            ends.is_empty() && rows.iter().take(1).all(|top| top.len() == row.len())
        };
        let from_one = |number: usize| number.min(1 << 30) as u32 + 1;
        if let Some(row) = hex_row(line).filter(is_row) {
            check_size(row.len(), rows.len() + 1).map_err(|error| error.at_line(number))?;
            rows.push(row);
        } else if let Some(&[x, y]) = only_numbers(line).as_deref() {
            ends.push(Pos::new(from_one(x), from_one(y)));
        } else if !rows.is_empty() && ends.len() < 2 && !line.trim().is_empty() {
            let cause = "expected a whole row of hex digits, or an end as x,y";
            return Err(Error::new(cause).at_line(number));
        }
    }
    let (width, height) = (rows[0].len() as u32, rows.len() as u32);
    let mut layout = thin_maze(width, height, |x, y| rows[y as usize][x as usize])?;
    layout.numbered = ends;
    Ok(layout)
}
