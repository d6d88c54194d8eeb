//! Moving AI's benchmark maps. Their `S` is swamp and their `G` is ground: neither is an end.

use super::cells::{characters, lines};
use super::ends::Layout;
use super::grid::Grid;
use crate::maze::{Moves, Pos, ReadOptions, check_size};
use crate::text::quoted;
use crate::{Error, Result};

const LAND: &str = ".GS";
const WATER: &str = "W";
const TILES: &str = ".GSW@OT";

pub(super) fn recognises(sample: &[&str]) -> bool {
    let head = || {
        sample
            .iter()
            .take(16)
            .map(|line| line.trim().to_lowercase())
    };
    head().any(|line| line.starts_with("type")) && head().any(|line| line.starts_with("height"))
}

pub(super) fn read(text: &str, options: ReadOptions) -> Result<Layout> {
    let (mut grid, mut width, mut height) = (Grid::default(), 1, 1);
    let (mut has_begun, mut last) = (false, 1);
    for (line, number) in lines(text).zip(1..) {
        let line = line.trim().to_ascii_uppercase();
        let side = |key: &str| line.strip_prefix(key)?.trim().parse().ok();
        if let Some(kind) = line
            .strip_prefix("TYPE ")
            .filter(|it| it.trim() != "OCTILE")
        {
            let kind = quoted(&kind.trim().to_lowercase());
            let cause = format!(
                "this map is of type {kind}; only `octile` maps, which have no heights, are read"
            );
            return Err(Error::new(cause).at_line(number));
        } else if !has_begun {
            (width, height) = (
                side("WIDTH").unwrap_or(width),
                side("HEIGHT").unwrap_or(height),
            );
            check_size(width, height).map_err(|error| error.at_line(number))?;
            (has_begun, last) = (line == "MAP", number);
        } else if let Some((tile, column)) = line.chars().zip(1..).find(|at| !TILES.contains(at.0))
        {
            let cause = format!("`{tile}` is none of the map tiles {TILES}");
            return Err(Error::new(cause).at(number, column));
        } else if line.len() == width {
            grid.push(characters(&line), number)?;
            last = number;
        } else if let found @ 1.. = line.len() {
            let cause = format!("this row has {found} cells, but the header says width {width}");
            return Err(Error::new(cause).at_line(number));
        }
    }
    let found = grid.rows.len();
    if found != height {
        let cause = format!("the map ends after {found} rows, but the header says height {height}");
        return Err(Error::new(cause).at_line(last));
    }

    // There is no crossing between land and water, so whichever holds the start is the floor.
    let is_on_map = |pos: &Pos| (1..=height).contains(&(pos.row as usize)) && pos.column > 0;
    let start = options.start.filter(is_on_map).unwrap_or(Pos::new(1, 1));
    let is_afloat = grid.name(grid.at(start)) == WATER;
    let floor = if is_afloat { WATER } else { LAND };
    let walls = grid.signs(|sign| sign > 0 && floor.contains(grid.name(sign)) == options.invert);
    let mut layout = Layout::new(grid.maze(&walls)?, grid.spelled(&walls));
    (layout.maze.moves, layout.lines) = (Moves::Octile, grid.lines);
    Ok(layout)
}
