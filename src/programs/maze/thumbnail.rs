//! A whole maze in a few cells, for the file browser.

use crate::maze::{Maze, MazeFile, Pos, ReadOptions};
use crate::screen::{Area, Attr, Color, Screen};
use crate::ui::Phrase;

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

fn draw(maze: &Maze, screen: &mut Screen, area: Area) {
    screen.fill(area, Attr::new(Color::Blue, Color::White).bright());
    let (columns, rows) = maze.size_in_blocks();
    let (side, longest) = (8 * area.width.min(area.height) as u32, columns.max(rows));
    // A whole number of pixels to a block, if there is room for one.
    let pixels = if longest > side {
        side
    } else {
        side / longest * longest
    };
    let (width, height) = (columns * pixels / longest, rows * pixels / longest);
    let corner = area.at(0, 0).corner();
    for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
        let block = |at: u32, length: u32| {
            at.wrapping_sub((side - length) / 2).saturating_mul(longest) / pixels
        };
        if maze.is_solid(Pos::new(
            block(x, width).saturating_add(1),
            block(y, height).saturating_add(1),
        )) {
            screen.plot(corner.offset(x as i32, y as i32));
        }
    }
}
