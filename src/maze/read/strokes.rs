//! Drawings whose walls are lines between cells: `+--+`, `o---o`, `┌──┐`, or `|_|`.
//!
//! The upright strokes stand in evenly spaced columns, and a cell lies between two of those.

use std::collections::BTreeMap;

use super::ends::Layout;
use super::grid::{BLANK, Grid, Sign, usual};
use super::lists::thin_maze;
use crate::Result;
use crate::maze::Pos;

fn among(grid: &Grid, characters: &str) -> Vec<Sign> {
    grid.signs(|sign| sign != BLANK && characters.contains(grid.name(sign)))
}

/// None if the grid is no such drawing.
pub(super) fn read(grid: &Grid) -> Option<Result<Layout>> {
    let (upright, level) = (among(grid, "|│┃║"), among(grid, "-_=─━═"));
    let count = |signs: &[Sign]| -> u32 { signs.iter().map(|&it| grid.count(it) as u32).sum() };
    let (length, lines) = grid.size();
    let is_drawing = count(&upright) >= (lines / 2).max(1) && count(&level) * 2 >= length;
    is_drawing.then(|| layout(grid, &upright, &level))
}

/// Whether a drawing that is out of line could have a cell for each character. Underscores are walls
/// between rows, and a drawing with no wall at its foot has been cut short.
pub(super) fn may_be_blocks(grid: &Grid) -> bool {
    let level = among(grid, "-=─━═");
    let foot = grid.rows.last().into_iter().flatten();
    grid.sign("_").is_none() && foot.filter(|sign| level.contains(sign)).count() > 1
}

fn layout(grid: &Grid, upright: &[Sign], level: &[Sign]) -> Result<Layout> {
    let (length, lines) = grid.size();
    let at = |x: u32, y: u32| grid.at(Pos::new(x + 1, y + 1));
    // Underscores share their line with the cells. Other walls have lines of their own.
    let down = if among(grid, "_").is_empty() { 2 } else { 1 };
    let posts = (0..length).filter(|&x| {
        down == 2 && at(x, 0) == at(0, 0) && at(x, 0) != BLANK && !level.contains(&at(x, 0))
    });
    let uprights = grid.find(upright).take(1 << 16).map(|pos| pos.column - 1);
    let mut columns: Vec<u32> = uprights.chain(posts).collect();
    columns.sort_unstable();
    columns.dedup();
    let across = usual(columns.windows(2).map(|pair| (pair[1] - pair[0]) as usize)).max(2) as u32;
    let (width, height) = ((length - 1) / across, (lines - 1) / down);
    if (lines - 1) % down != 0 {
        return Err(grid.error(lines, "the line of posts under this one is missing"));
    }

    let mut marks: BTreeMap<String, Vec<Pos>> = BTreeMap::new();
    let path = among(grid, "*.·");
    for pos in grid.find(&grid.signs(|sign| sign != BLANK)) {
        let (x, y, sign) = (pos.column - 1, pos.row - 1, grid.at(pos));
        let (is_upright, is_level) = (x % across == 0, y % down == 0);
        let is_wall = is_upright && upright.contains(&sign) || is_level && level.contains(&sign);
        let is_outer = x == 0 || y == 0 || x + 1 == length || y + 1 == lines;
        // A path that was drawn in passes between the posts; anything else there may be a wall.
        let is_free = is_outer || !is_upright && (!is_level || down == 1) || path.contains(&sign);
        let is_stroke = upright.contains(&sign) || level.contains(&sign);
        if x <= width * across && (is_wall || is_upright && is_level) {
            continue;
        } else if x > width * across || is_stroke || !is_free {
            let sign = grid.spelled(&[sign]);
            return Err(grid.error(pos.row, format!("this {sign} is out of line")));
        }
        // A mark in the outer wall marks the cell inside it.
        let cell = Pos::new((x / across + 1).min(width), y.div_ceil(down).max(1));
        marks.entry(grid.name(sign).into()).or_default().push(cell);
    }

    let is_level =
        |x: u32, y: u32| (1..across).any(|dx| level.contains(&at(x * across + dx, y * down)));
    let is_upright = |x: u32, y: u32| upright.contains(&at(x * across, y * down + 1));
    let mut layout = thin_maze(width, height, |x, y| {
        let (north, south) = (is_level(x, y), is_level(x, y + 1));
        let walls = [north, is_upright(x + 1, y), south, is_upright(x, y)];
        (0..4).map(|bit| u8::from(walls[bit]) << bit).sum()
    })?;
    let line_of = |y: u32| grid.lines[(y * down + 1) as usize];
    (layout.lines, layout.marks) = ((0..height).map(line_of).collect(), marks);
    layout.marks.remove(".");
    Ok(layout)
}
