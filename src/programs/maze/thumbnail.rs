//! A whole maze in a few cells, for the file browser and the map.

use crate::maze::{Maze, MazeFile, Pos, ReadOptions};
use crate::screen::{Area, Attr, Color, Point, Screen};
use crate::shell::Phrase;

/// Only text is cheap enough: a small file may hold a huge picture.
pub(in crate::programs) fn preview(
    bytes: &[u8],
    screen: &mut Screen,
    area: Area,
) -> Option<Phrase> {
    if MazeFile::is_picture(bytes) {
        return None;
    }
    let maze = Maze::read(bytes, ReadOptions::default()).ok()?;
    draw(&maze, screen, area);
    Some(format!("{}x{}", maze.width(), maze.height()).into())
}

/// Keeps the maze's shape, in the middle of a square area.
pub(super) fn draw(maze: &Maze, screen: &mut Screen, area: Area) {
    screen.fill(area, Attr::new(Color::Blue, Color::White).bright());
    let corner = area.at(0, 0).corner();
    let side = 8 * area.width.min(area.height);
    screen.fill_rectangle(corner, corner.offset(side - 1, side - 1));
    let (columns, rows) = maze.size_in_blocks();
    let longest = columns.max(rows) as i32;
    // A whole number of pixels to a block, if there is room for one and a rim.
    let pixels = if longest > side - 2 {
        side - 2
    } else {
        (side - 2) / longest * longest
    };
    let [width, height] = [columns, rows].map(|blocks| (blocks as i32 * pixels / longest).max(1));
    let corner = corner.offset((side - width) / 2, (side - height) / 2);
    walls(maze, screen, corner, (width, height));
}

/// Stretches the maze over so many pixels, with its walls in ink.
pub(super) fn walls(maze: &Maze, screen: &mut Screen, corner: Point, (width, height): (i32, i32)) {
    let (columns, rows) = maze.size_in_blocks();
    let block = |at: i32, pixels: i32, blocks: u32| at as u32 * blocks / pixels as u32 + 1;
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        if maze.is_solid(Pos::new(block(x, width, columns), block(y, height, rows))) {
            screen.plot(corner.offset(x, y))
        } else {
            screen.unplot(corner.offset(x, y))
        }
    }
}
