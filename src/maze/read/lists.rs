//! Formats that list thin walls: binary `.maz`, mms's `.num`, a hex digit a cell, and edges.
//!
//! Bits 1, 2, 4 and 8 are a cell's walls to the north, east, south and west.

use super::cells::{has_word, lines, only_numbers};
use super::ends::{Layout, gaps};
use super::notes::Notes;
use crate::maze::{EndSource, FLOOR, Heading, Maze, Pos, check_size, no_maze};
use crate::{Error, Result};

const SIDES: [Heading; 4] = [Heading::North, Heading::East, Heading::South, Heading::West];

/// `bits` takes a column and a row from 0. A wall stands if the cell on either side says so.
pub(super) fn thin_maze(width: u32, height: u32, bits: impl Fn(u32, u32) -> u8) -> Result<Layout> {
    let mut maze = Maze::without_ends(width, height, FLOOR)?;
    maze.make_thin()?;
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
    let mut layout = Layout::new(maze, crate::maze::THIN_WALLS.to_owned());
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

/// The numbers of each line that has no words, with the line's own number.
fn records<'a>(lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = (Vec<u32>, usize)> {
    let numbers = |line: &str| {
        let runs = line
            .split(|c: char| !c.is_ascii_digit())
            .filter(|run| !run.is_empty());
        Vec::from_iter(
            runs.take(7)
                .map(|run| run.parse().unwrap_or(u32::MAX).min(1 << 30)),
        )
    };
    let bare = lines.zip(1..).filter(|(line, _)| !has_word(line));
    bare.map(move |(line, number)| (numbers(line), number))
        .filter(|it| !it.0.is_empty())
}

/// A matrix of few columns looks much the same, but repeats its rows or has no numbers past 3.
pub(super) fn recognises(sample: &[&str]) -> bool {
    let rows: Vec<Vec<u32>> = records(sample.iter().copied())
        .map(|it| it.0)
        .take(64)
        .collect();
    let is_listed = |row: &Vec<u32>| match row[..] {
        [_, _, n, e, s, w] => n | e | s | w < 2,
        [x, y, u, v] => x.abs_diff(u) + y.abs_diff(v) == 1,
        [a, b] => a != b,
        _ => false,
    };
    let body = rows
        .get(usize::from(rows.first().is_none_or(|it| it.len() != 6))..)
        .unwrap_or_default();
    let is_spread = body
        .iter()
        .filter(|row| row.iter().take(2).any(|&it| it > 1))
        .count()
        > usize::from(body.first().is_some_and(|row| row.len() != 4));
    let is_bare = sample.iter().all(|line| {
        has_word(line) || !line.contains(|c: char| c.is_alphabetic() || "#.*|".contains(c))
    });
    body.len() > 3
        && is_spread
        && is_bare
        && body
            .iter()
            .all(|row| is_listed(row) && row.len() == body[0].len())
        && (1..body.len()).all(|at| !body[..at].contains(&body[at]))
}

pub(super) fn read(text: &str) -> Result<(Layout, Notes)> {
    let length = records(lines(text)).nth(2).map_or(0, |it| it.0.len());
    let mut rows = Vec::new();
    for (nth, (numbers, line)) in records(lines(text)).enumerate() {
        if numbers.len() == length && (length < 6 || numbers[2..].iter().all(|&it| it < 2)) {
            rows.push(numbers);
        } else if nth > 0 {
            let cause = format!("expected {length} numbers, like those of the other lines");
            return Err(Error::new(cause).at_line(line));
        }
    }
    if length == 6 {
        // The format fixes the ends.
        Ok((numbered(rows)?, Notes::default()))
    } else {
        let layout = edges(&rows).or_else(|_| edges(&rows[1..]))?;
        Ok((layout, Notes::of_stated_ends(text)))
    }
}

/// Lines of `x y north east south west`.
fn numbered(mut rows: Vec<Vec<u32>>) -> Result<Layout> {
    let [width, height] = [0, 1].map(|axis| rows.iter().map(|it| it[axis] + 1).max().unwrap_or(0));
    check_size(width as usize, height as usize)?;
    rows.sort_unstable();
    let place = |at: usize| [at as u32 / height % width, at as u32 % height];
    let mut places = 0..rows.len().max((width * height) as usize);
    if let Some(at) = places.find(|&at| rows.get(at).is_none_or(|row| row[..2] != place(at))) {
        let [x, y] = place(at);
        return Err(Error::new(format!("the cell {x} {y} needs just one line")));
    }
    let bits = |row: &Vec<u32>| (0..4).map(|bit| (row[2 + bit] as u8) << bit).sum();
    contest_maze(width, height, &Vec::from_iter(rows.iter().map(bits)))
}

/// Lines of `x y x y`, or of two cells' numbers in reading order. They are the passages between
/// cells, unless they run all round the rim: then they are the walls between posts.
fn edges(rows: &[Vec<u32>]) -> Result<Layout> {
    let off_grid = || no_maze("it is a list of edges, but they do not join up the cells of a grid");
    let least = rows.iter().flatten().min().copied().unwrap_or(0);
    let stride = rows
        .iter()
        .map(|row| row[0].abs_diff(row[1]))
        .max()
        .unwrap_or(1)
        .max(1);
    let ends = |row: &Vec<u32>| match Vec::from_iter(row.iter().map(|it| it - least))[..] {
        [x, y, u, v] => [Pos::new(x + 1, y + 1), Pos::new(u + 1, v + 1)],
        ref cells => [0, 1].map(|end| Pos::new(cells[end] % stride + 1, cells[end] / stride + 1)),
    };
    let all = || rows.iter().flat_map(ends);
    let (width, height) = all().fold((1, 1), |(x, y), pos| (pos.column.max(x), pos.row.max(y)));
    if u64::from(width) * u64::from(height) > 2 * rows.len() as u64 {
        return Err(off_grid());
    }
    let mut links = vec![0_u8; (width * height) as usize];
    let index = |pos: Pos| ((pos.row - 1) * width + pos.column - 1) as usize;
    for [a, b] in rows.iter().map(ends) {
        let side = SIDES
            .iter()
            .position(|&side| a.step(side) == b)
            .ok_or_else(off_grid)?;
        links[index(a)] |= 1 << side;
        links[index(b)] |= 1 << ((side + 2) % 4);
    }
    let rim: Vec<Pos> = Pos::edge(width, height).collect();
    let is_linked = |pos: Pos, side: usize| links[index(pos)] >> side & 1;
    let is_broken = |pair: &&[Pos]| {
        (0..4).any(|it| pair[0].step(SIDES[it]) == pair[1] && is_linked(pair[0], it) == 0)
    };
    if width.min(height) > 3 && rim.windows(2).filter(is_broken).count() <= 2 {
        thin_maze(width - 1, height - 1, |x, y| {
            let (near, far) = (Pos::new(x + 1, y + 1), Pos::new(x + 2, y + 2));
            is_linked(near, 1)
                | is_linked(far, 0) << 1
                | is_linked(far, 3) << 2
                | is_linked(near, 2) << 3
        })
    } else if links.contains(&0) || rows.len() + 1 < links.len() {
        Err(off_grid())
    } else {
        let mut layout = thin_maze(width, height, |x, y| !links[(y * width + x) as usize])?;
        layout.custom = EndSource::Corner;
        Ok(layout)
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
        // Two lines of two numbers are more likely a size and a position.
        top.len() > 2
            && top[0] > 7
            && top.len() == next.len()
            && agrees(&top)
            && agrees(&next)
            && meets
    })
}

/// Under the rows may come the entry and the exit, as `x,y` from 0, and then a solution.
pub(super) fn hexadecimal(text: &str) -> Result<Layout> {
    let (mut rows, mut ends): (Vec<Vec<u8>>, Vec<Pos>) = (Vec::new(), Vec::new());
    for (line, number) in lines(text).zip(1..) {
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
    if ![0, 2].contains(&ends.len()) {
        return Err(Error::new(
            "expected two ends under the rows, each as x,y, or none",
        ));
    }
    let mut layout = thin_maze(width, height, |x, y| rows[y as usize][x as usize])?;
    layout.numbered = ends;
    Ok(layout)
}
